tags:
  - name: Users
    description: Accounts and roles. Administrators manage them; everyone may read their own and change its password.
paths:
  /me:
    get:
      operationId: getMe
      summary: Get your own account
      responses:
        "200":
          description: The user whom the token stands for.
          content: &user
            application/json:
              schema: {$ref: "#/components/schemas/User"}
  /me/password:
    put:
      operationId: changePassword
      summary: Change your password
      description: Signs you out of every browser. Tokens stay valid.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PasswordChange"}
            example: {current_password: the old one, password: a long new one}
      responses:
        "204": {description: Changed.}
  /users:
    post:
      operationId: createUser
      summary: Create a user
      description: For administrators.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewUser"}
            example: {username: ada, role: student, name: Ada Lovelace}
      responses:
        "201": {description: The new user., content: *user}
        "409": {$ref: "#/components/responses/Conflict"}
    get:
      operationId: listUsers
      summary: List users
      description: For administrators. In order of username.
      parameters:
        - name: search
          in: query
          description: Text that the username, name or email holds.
          schema: {type: string}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of users.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/UserList"}
  /users/{username}:
    parameters:
      - $ref: "#/components/parameters/Username"
    get:
      operationId: getUser
      summary: Get a user
      responses:
        "200": {description: The user., content: *user}
    patch:
      operationId: updateUser
      summary: Change or disable a user
      description: For administrators. Fields left out stay as they are. The last administrator cannot be demoted or disabled.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/UserChange"}
            example: {role: instructor}
      responses:
        "200": {description: The changed user., content: *user}
        "409": {$ref: "#/components/responses/Conflict"}
  /users/{username}/password:
    parameters:
      - $ref: "#/components/parameters/Username"
    put:
      operationId: setPassword
      summary: Give a user a new password
      description: For administrators. Ends the user's sessions, tokens and links.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewPassword"}
            example: {password: a long new one}
      responses:
        "204": {description: Set.}
  /users/{username}/password-reset:
    parameters:
      - $ref: "#/components/parameters/Username"
    post:
      operationId: createPasswordReset
      summary: Make a password reset link
      description: For administrators. The user opens it to choose a password. It works once. The old password, sessions, tokens and links end at once.
      responses:
        "201":
          description: The link, to pass on to the user.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/PasswordReset"}
  /users/{username}/sign-on:
    parameters:
      - $ref: "#/components/parameters/Username"
    delete:
      operationId: unlinkSignOn
      summary: Unlink a user from single sign-on
      description: For administrators. If the account was linked, its sessions, tokens and links end too.
      responses:
        "204": {description: No provider leads to the account.}
  /users/{username}/merge:
    parameters:
      - $ref: "#/components/parameters/Username"
    post:
      operationId: mergeUsers
      summary: Merge another account into this one
      description: |
        For administrators, and for good. This account takes the other's work, grades, courses and single sign-on, and its
        password if it has none. The other is closed, and rosters that name it lead here.
      parameters:
        - $ref: "#/components/parameters/DryRun"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewMerge"}
            example: {from: ada@example.edu}
      responses:
        "200":
          description: Both accounts as they were before.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Merge"}
        "409": {$ref: "#/components/responses/Conflict"}
components:
  parameters:
    Username:
      name: username
      in: path
      required: true
      schema: {type: string}
  schemas:
    Role:
      type: string
      enum: [student, instructor, admin]
    User:
      type: object
      required: [id, username, name, email, role, disabled, created_at]
      properties:
        id: {type: string, format: uuid}
        username: {type: string}
        name: {type: string}
        email: {type: string}
        role: {$ref: "#/components/schemas/Role"}
        disabled: {type: boolean, description: "A disabled user cannot sign in, and their sessions, tokens and links have ended for good."}
        created_at: {type: string, format: date-time}
    UserList:
      x-list-of: User
    NewUser:
      type: object
      required: [username]
      properties:
        username: {type: string, description: Unique whatever its case.}
        role:
          allOf: [{$ref: "#/components/schemas/Role"}]
          description: By default `student`.
        name: {type: string}
        email: {type: string}
        password: {type: string, description: "Without one, the user needs a token or a reset link."}
    UserChange:
      type: object
      properties:
        role:
          allOf: [{$ref: "#/components/schemas/Role"}]
          x-go-type-skip-optional-pointer: false
        disabled: {type: boolean, x-go-type-skip-optional-pointer: false}
        name: {type: string, x-go-type-skip-optional-pointer: false}
        email: {type: string, x-go-type-skip-optional-pointer: false}
    PasswordChange:
      type: object
      required: [current_password, password]
      properties:
        current_password: {type: string}
        password: {type: string, description: The new one.}
    NewPassword:
      type: object
      required: [password]
      properties:
        password: {type: string}
    PasswordReset:
      type: object
      required: [url, expires_at]
      properties:
        url: {type: string}
        expires_at: {type: string, format: date-time}
    NewMerge:
      type: object
      required: [from]
      properties:
        from: {type: string, description: The username of the account to close.}
    Merge:
      type: object
      required: [from, into]
      properties:
        from: {$ref: "#/components/schemas/Holdings"}
        into: {$ref: "#/components/schemas/Holdings"}
    Holdings:
      type: object
      required: [user, courses, submissions]
      properties:
        user: {$ref: "#/components/schemas/User"}
        courses: {type: array, description: Their slugs., items: {type: string}}
        submissions: {type: integer}

tags:
  - name: Tokens
    description: A token acts as its user, within its scopes. Everyone manages their own; administrators manage anyone's.
paths:
  /users/{username}/tokens:
    parameters:
      - $ref: "#/components/parameters/Username"
    post:
      operationId: createToken
      summary: Create a token
      description: Only a hash is stored, so this response is the one place where the token appears.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewToken"}
            example: {name: dashboard, scopes: [read]}
      responses:
        "201":
          description: The token, with its secret.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Token"}
    get:
      operationId: listTokens
      summary: List a user's tokens
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of tokens, oldest first, without their secrets.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TokenList"}
  /users/{username}/tokens/{id}:
    parameters:
      - $ref: "#/components/parameters/Username"
      - $ref: "#/components/parameters/ID"
    delete:
      operationId: revokeToken
      summary: Revoke a token
      responses:
        "204": {description: Revoked. The next request with it is refused.}
components:
  schemas:
    Scope:
      type: string
      description: |
        A scope narrows a token and never adds to its user's role. `read` sees what the user sees, `submit` draws sheets
        and submits, `teach` changes problems and tests, and `manage` covers accounts and tokens.
      enum: [read, submit, teach, manage]
    Token:
      type: object
      required: [id, name, scopes, created_at, expires_at, last_used_at]
      properties:
        id: {type: string, format: uuid}
        token: {type: string, description: "The secret, given only on creation."}
        name: {type: string}
        scopes: {type: array, items: {$ref: "#/components/schemas/Scope"}}
        created_at: {type: string, format: date-time}
        expires_at: {type: string, format: date-time, nullable: true}
        last_used_at: {type: string, format: date-time, nullable: true}
    TokenList:
      x-list-of: Token
    NewToken:
      type: object
      required: [name]
      properties:
        name: {type: string, description: What the token is for.}
        scopes:
          type: array
          description: By default all that the calling token has.
          items: {$ref: "#/components/schemas/Scope"}
        expires_at:
          type: string
          format: date-time
          description: By default never.
          x-go-type-skip-optional-pointer: false

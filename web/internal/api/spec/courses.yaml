tags:
  - name: Courses
    description: |
      Inside a course only the role in it counts, and an administrator is an instructor of every course.
      To an outsider a course does not exist.
paths:
  /courses:
    post:
      operationId: createCourse
      summary: Create a course
      description: For instructors. The caller becomes its instructor.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewCourse"}
            example: {slug: cs101, title: Algorithms, time_zone: America/New_York}
      responses:
        "201":
          description: The course.
          content: &course
            application/json:
              schema: {$ref: "#/components/schemas/Course"}
        "409": {$ref: "#/components/responses/Conflict"}
    get:
      operationId: listCourses
      summary: List your courses
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of courses, by slug.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CourseList"}
  /courses/{slug}:
    parameters:
      - &slug {name: slug, in: path, required: true, description: The course., schema: {type: string, example: cs101}}
    get:
      operationId: getCourse
      summary: Read a course
      responses:
        "200": {description: The course., content: *course}
    patch:
      operationId: updateCourse
      summary: Change a course
      description: For its instructors. Deadlines keep their instants; the zone decides how they show and where late days end.
      parameters:
        - $ref: "#/components/parameters/DryRun"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CourseChange"}
            example: {title: Algorithms I}
      responses:
        "200": {description: "The course, with whom a new zone affects. After a dry run it is as it was.", content: *course}
  /courses/{slug}/acceptance:
    parameters: [*slug]
    put:
      operationId: acceptCourse
      summary: Accept a course that you were added to
      description: Its staff then see your practice and your account's address, besides your work for the course.
      responses:
        "204": {description: Accepted.}
    delete:
      operationId: withdrawAcceptance
      summary: Hide your practice and address from a course's staff
      responses:
        "204": {description: "You stay in the course, and its staff see only your work for it."}
  /courses/{slug}/join-code:
    parameters: [*slug]
    post:
      operationId: renewJoinCode
      summary: Make a code for joining
      description: For its instructors. An earlier code stops working.
      responses:
        "201": {description: "The course, with its code.", content: *course}
    delete:
      operationId: removeJoinCode
      summary: Turn joining by code off
      responses:
        "204": {description: No code works any more. Those who joined stay.}
  /enrolments:
    post:
      operationId: joinCourse
      summary: Join a course by its code
      description: Case, spaces and hyphens do not matter. A user may try 10 wrong codes in ten minutes.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewEnrolment"}
            example: {code: K7QWD-M3XPA}
      responses:
        "201": {description: "The course. A member keeps their role, and has accepted it.", content: *course}
  /courses/{slug}/members:
    parameters: [*slug]
    get:
      operationId: listMembers
      summary: List a course's members
      description: For its staff.
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of members, by username.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MemberList"}
  /courses/{slug}/members/{username}:
    parameters:
      - *slug
      - $ref: "#/components/parameters/Username"
    put:
      operationId: setMember
      summary: Add a member or change their role
      description: For its instructors. The account must exist, and the last instructor keeps that role.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MemberChange"}
            example: {role: assistant}
      responses:
        "200":
          description: The member.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Member"}
        "409": {$ref: "#/components/responses/Conflict"}
    delete:
      operationId: removeMember
      summary: Remove a member
      responses:
        "204": {description: Removed. Their submissions and grades count again if they return.}
        "409": {$ref: "#/components/responses/Conflict"}
  /courses/{slug}/roster:
    parameters: [*slug]
    post:
      operationId: importRoster
      summary: Import a roster
      description: |
        For its instructors. The body is the file itself: an export of Canvas, Moodle, Blackboard or Brightspace, or a
        CSV or xlsx file with a header. All rows are stored or none, and `errors` gives each fault's line. Repeating
        an import adds nobody twice and removes nobody. A file may hold 8 MiB and 5,000 rows. A form upload of one file
        (`curl -F`) works too. New students then need sign-in links, or single sign-on.
      parameters:
        - $ref: "#/components/parameters/DryRun"
        - {name: encoding, in: query, description: "That of a text file which is not UTF-8 and has no byte-order mark, such as `windows-1250`.", schema: {type: string}}
        - name: columns
          in: query
          description: |
            What columns hold, each by its header or its number from 1, such as `Tutor group:section,5:ignore`. The fields are
            `given_name`, `family_name`, `name`, `email`, `login`, `student_id`, `canvas_id`, `section`, `role` and `ignore`.
          schema: {type: string}
        - name: signed_up
          in: query
          description: |
            Whether rows that are `unproven` join the accounts that they fit, or get separate ones. Without it such a row is an
            error, except in a dry run.
          schema: {type: string, enum: [join, separate]}
        - {name: not_theirs, in: query, description: "Lines that get a separate account although they fit one, such as `4,17`.", schema: {type: string}}
        - {name: sheet, in: query, description: "The sheet to read, if several hold students.", schema: {type: string}}
        - name: namesakes
          in: query
          description: Whether a row that resembles a member but shares no key with them is that member. Without it such a row is an error.
          schema: {type: string, enum: [same, different]}
        - {name: leave_out, in: query, description: "Lines to leave out, such as `4,17`.", schema: {type: string}}
        - {name: previewed, in: query, description: "A dry run's `digest`. If the rows would now match otherwise, the answer is 409.", schema: {type: string}}
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
      responses:
        "200":
          description: What a dry run would store.
          content: &roster
            application/json:
              schema: {$ref: "#/components/schemas/RosterImport"}
        "201": {description: Every row's member., content: *roster}
        "409": {$ref: "#/components/responses/Conflict"}
  /courses/{slug}/sign-in-links:
    parameters: [*slug]
    post:
      operationId: createSignInLinks
      summary: Make sign-in links for new students
      description: |
        For its instructors, with the scopes `teach` and `manage`. It covers members whose accounts a roster created
        and nobody has claimed; by default those without a working link. A link opens this course alone.
        Only hashes are stored, so this response is the one place where the links appear.
      parameters:
        - {name: renew, in: query, description: Also replace links that still work., schema: {type: boolean}}
        - {name: username, in: query, description: Make or replace only this member's link., schema: {type: string}}
        - {name: format, in: query, description: By default JSON., schema: {type: string, enum: [json, csv]}}
      responses:
        "201":
          description: The links. Each works once, for 14 days.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SignInLinks"}
            text/csv:
              schema: {type: string}
components:
  schemas:
    CourseRole:
      type: string
      enum: [student, assistant, instructor]
    Course:
      type: object
      required: [slug, title, time_zone, role]
      properties:
        slug: {type: string}
        title: {type: string}
        time_zone: {type: string}
        role: {$ref: "#/components/schemas/CourseRole"}
        join_code: {type: string, description: "For staff, while joining by code is on."}
        unaccepted: {type: boolean, description: "Staff added you, and you have not accepted."}
        effect: {allOf: [{$ref: "#/components/schemas/Effect"}], description: Only in the answer to a change., x-go-type-skip-optional-pointer: false}
    CourseList:
      x-list-of: Course
    NewCourse:
      type: object
      required: [slug, title, time_zone]
      properties:
        slug: {type: string, description: "Up to 64 lower-case letters, digits and hyphens. It cannot change."}
        title: {type: string}
        time_zone: {type: string, description: An IANA name.}
    CourseChange:
      type: object
      properties:
        title: {type: string, x-go-type-skip-optional-pointer: false}
        time_zone: {type: string, x-go-type-skip-optional-pointer: false}
    NewEnrolment:
      type: object
      required: [code]
      properties:
        code: {type: string}
    Member:
      type: object
      required: [username, name, email, role, accepted, sign_in, joined_at]
      properties:
        username: {type: string}
        name: {type: string, description: "As on the roster, or else the account's."}
        email: {type: string, description: "As on the roster, or else the account's once they have accepted."}
        accepted: {type: boolean, description: The staff see their practice and their account's address.}
        student_id: {type: string}
        section: {type: string}
        role: {$ref: "#/components/schemas/CourseRole"}
        sign_in:
          type: string
          enum: [active, disabled, needs_link, link_made]
        joined_at: {type: string, format: date-time}
    MemberList:
      x-list-of: Member
    MemberChange:
      type: object
      required: [role]
      properties:
        role: {$ref: "#/components/schemas/CourseRole"}
    SignInLink:
      type: object
      required: [username, name, email, url, expires_at]
      properties:
        username: {type: string}
        name: {type: string}
        email: {type: string}
        url: {type: string}
        expires_at: {type: string, format: date-time}
    SignInLinks:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/SignInLink"}}
    RosterImport:
      type: object
      required: [items, format, columns, unread_columns, skipped, absent, digest]
      properties:
        items: {type: array, description: In the file's order., items: {$ref: "#/components/schemas/RosterRow"}}
        format: {type: string, description: "The LMS whose export this looks like, or `table`."}
        columns: {type: array, description: The columns that were read., items: {$ref: "#/components/schemas/RosterColumn"}}
        unread_columns: {type: array, description: "The others. Say what one holds with `columns`.", items: {$ref: "#/components/schemas/RosterColumn"}}
        skipped: {type: array, items: {$ref: "#/components/schemas/SkippedRow"}}
        absent: {type: array, description: Usernames of students who are not in the file. They stay., items: {type: string}}
        digest: {type: string, description: Stands for which row is which account.}
    RosterRow:
      type: object
      required: [username, name, email, line, status]
      properties:
        username: {type: string}
        name: {type: string, description: Given name first.}
        email: {type: string}
        student_id: {type: string}
        section: {type: string}
        line: {type: integer}
        status:
          type: string
          description: "`new` gets an account, `existing` has one and joins the course, and the others are members already."
          enum: [new, existing, updated, unchanged]
        unproven: {type: boolean, description: "It fits an account that signed itself up, so `signed_up` decides."}
        notes: {type: array, description: "What to check, such as whose account the row matched.", items: {type: string}}
    RosterColumn:
      type: object
      required: [number, header, field]
      properties:
        number: {type: integer, description: From 1.}
        header: {type: string}
        field: {type: string, description: "What it was read as, if anything."}
    SkippedRow:
      type: object
      required: [line, reason]
      properties:
        line: {type: integer}
        reason: {type: string}

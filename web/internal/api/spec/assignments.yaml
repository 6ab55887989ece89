tags:
  - name: Assignments
    description: A course's instructors set assignments. Hand work in with `course` and `assignment` in a submission or a new sheet.
paths:
  /courses/{slug}/assignments:
    parameters:
      - &course {name: slug, in: path, required: true, description: The course's slug., schema: {type: string}, example: cs101}
    post:
      operationId: createAssignment
      summary: Create an assignment
      description: Each problem is pinned at its published version.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewAssignment"}
            example: {slug: week-1, title: Week 1, due_at: "2030-01-31T23:59:00-05:00", problems: [{problem: predict-the-winner, points: 10}], late: {percent_per_day: 10, max_days: 3}}
      responses:
        "201":
          description: The assignment. `Location` gives its address.
          content: &assignment
            application/json:
              schema: {$ref: "#/components/schemas/Assignment"}
        "409": {$ref: "#/components/responses/Conflict"}
    get:
      operationId: listAssignments
      summary: List a course's assignments
      description: All on one page, by due time. A student gets those that have opened.
      responses:
        "200":
          description: The assignments.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/AssignmentList"}
  /courses/{slug}/assignments/{assignment}:
    parameters:
      - *course
      - &slug {name: assignment, in: path, required: true, description: The assignment's slug., schema: {type: string}, example: week-1}
    get:
      operationId: getAssignment
      summary: Get an assignment
      responses:
        "200": {description: The assignment., content: *assignment}
    patch:
      operationId: updateAssignment
      summary: Change an assignment
      description: >-
        Absent fields stay, and so do pins. A problem with submissions cannot be removed. Grades follow at once:
        `effect` says whose, and `dry_run` shows that beforehand.
      parameters: &dry_run
        - $ref: "#/components/parameters/DryRun"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AssignmentChange"}
            example: {max_attempts: 5}
      responses:
        "200": {description: The assignment., content: *assignment}
        "409": {$ref: "#/components/responses/Conflict"}
    delete:
      operationId: deleteAssignment
      summary: Delete an assignment without submissions
      parameters: *dry_run
      responses:
        "200": &effect
          description: Whom it would affect, in a dry run.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Effect"}
        "204": {description: It is gone.}
        "409": {$ref: "#/components/responses/Conflict"}
  /courses/{slug}/assignments/{assignment}/release:
    parameters: [*course, *slug]
    put:
      operationId: releaseAnswers
      summary: Release an exam's answers
      description: For the course's staff, once it has closed for the class. A student who still sits it gets them when it closes for them.
      responses:
        "204": {description: Those for whom it has closed see its answers and their marks.}
        "409": {$ref: "#/components/responses/Conflict"}
    delete:
      operationId: withholdAnswers
      summary: Withhold an exam's answers again
      responses:
        "204": {description: The class waits until the exam has closed for everybody.}
  /courses/{slug}/assignments/{assignment}/problems/{problem}:
    parameters:
      - *course
      - *slug
      - &problem {name: problem, in: path, required: true, description: The problem's slug., schema: {type: string}, example: predict-the-winner}
    get:
      operationId: getAssignedProblem
      summary: Get a problem at its pinned version
      responses:
        "200":
          description: The problem.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Problem"}
  /courses/{slug}/assignments/{assignment}/extensions:
    parameters: [*course, *slug]
    post:
      operationId: createExtensions
      summary: Extend the due time for one student or many
      description: For the course's staff. It replaces a student's earlier extension, and late days count from it. A student whose exam had closed gets a fresh sheet.
      parameters: *dry_run
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewExtensions"}
            example: {users: [ada], due_at: "2030-02-07T23:59:00-05:00", reason: Illness}
      responses:
        "200": *effect
        "201":
          description: The new extensions.
          content: &extensions
            application/json:
              schema: {$ref: "#/components/schemas/ExtensionList"}
    get:
      operationId: listExtensions
      summary: List an assignment's extensions
      description: For the course's staff. All on one page, by username.
      responses:
        "200": {description: The extensions., content: *extensions}
  /courses/{slug}/assignments/{assignment}/extensions/{username}:
    parameters:
      - *course
      - *slug
      - {name: username, in: path, required: true, schema: {type: string}, example: ada}
    delete:
      operationId: deleteExtension
      summary: Remove an extension
      parameters: *dry_run
      responses:
        "200": *effect
        "204": {description: The student is back on the class's due time.}
components:
  schemas:
    Effect:
      type: object
      description: Whose grades a change moves, and whom it leaves less room to hand in.
      required: [students, notes]
      properties:
        students: {type: array, items: {$ref: "#/components/schemas/AffectedStudent"}}
        notes: {type: array, items: {type: string}, description: What else it does to the whole class.}
    AffectedStudent:
      type: object
      required: [user, assignment, points_before, points_after, shut_out, consequences]
      properties:
        user: {type: string}
        assignment: {type: string}
        points_before: {type: number, format: double}
        points_after: {type: number, format: double}
        shut_out: {type: boolean, description: "They can hand in now, and afterwards cannot, for the assignment or one of its problems."}
        consequences: {type: array, items: {type: string}, description: In sentences.}
    LatePolicy:
      type: object
      description: Each started day takes its percentage of the earned points, without compounding. After `max_days` work is refused.
      required: [percent_per_day, max_days]
      properties:
        percent_per_day: {type: number, format: double, minimum: 0, maximum: 100, x-go-type: "*float64"}
        max_days: {type: integer, minimum: 0, maximum: 365, x-go-type: "*int"}
    AssignmentItem:
      type: object
      required: [problem]
      properties:
        problem: {type: string, description: A published problem's slug.}
        points: {type: number, format: double, minimum: 0, maximum: 10000, description: Required. Rounded to hundredths., x-go-type-skip-optional-pointer: false}
        sheet_questions: &questions {type: integer, minimum: 0, maximum: 50, description: "Makes it an answer sheet of so many random questions. 0, or absent, for code."}
    NewAssignment:
      type: object
      required: [slug, title, due_at, problems]
      properties:
        slug: {type: string}
        title: {type: string}
        opens_at: {type: string, format: date-time, description: By default it is open at once.}
        due_at: {type: string, format: date-time, description: It may lie in the past.}
        problems: {type: array, maxItems: 50, items: {$ref: "#/components/schemas/AssignmentItem"}}
        late: {allOf: [{$ref: "#/components/schemas/LatePolicy"}], x-go-type-skip-optional-pointer: false}
        max_attempts: &attempts {type: integer, minimum: 0, maximum: 1000, description: For each problem; 0 for any number.}
        languages: &languages {type: array, items: {type: string}, description: Empty for any.}
        keep: &keep {type: string, description: "Which attempt counts: `best`, the default, or `last`."}
        exam: &exam {type: boolean, description: Withholds answers and closes practice from when it opens until it has closed for everybody.}
    AssignmentChange:
      type: object
      properties:
        title: {type: string, nullable: true, x-go-type-skip-optional-pointer: false}
        opens_at: {type: string, format: date-time}
        due_at: {type: string, format: date-time}
        problems: {type: array, description: The whole list., items: {$ref: "#/components/schemas/AssignmentItem"}}
        late: {allOf: [{$ref: "#/components/schemas/LatePolicy"}], x-go-type-skip-optional-pointer: false}
        max_attempts: {type: integer, x-go-type-skip-optional-pointer: false}
        languages: *languages
        keep: *keep
        exam: {type: boolean, x-go-type-skip-optional-pointer: false}
    Assignment:
      type: object
      required: [course, slug, title, time_zone, opens_at, due_at, own_due_at, own_closes_at, late, max_attempts, languages, keep, exam, problems]
      properties:
        course: {type: string}
        slug: {type: string}
        title: {type: string}
        time_zone: {type: string}
        opens_at: {type: string, format: date-time}
        due_at: {type: string, format: date-time, description: The class's.}
        own_due_at: {type: string, format: date-time, description: "The reader's, with any extension."}
        own_closes_at: {type: string, format: date-time, description: The end of the reader's last late day.}
        late: {$ref: "#/components/schemas/LatePolicy"}
        max_attempts: *attempts
        languages: *languages
        keep: *keep
        exam: *exam
        problems: {type: array, items: {$ref: "#/components/schemas/AssignedProblem"}}
        answers_released: {type: boolean, description: "Those for whom the exam has closed see its answers, though others still sit it."}
        effect: {allOf: [{$ref: "#/components/schemas/Effect"}], description: Only in the answer to a change., x-go-type-skip-optional-pointer: false}
    AssignedProblem:
      type: object
      required: [problem, title, version, points, sheet_questions]
      properties:
        problem: {type: string}
        title: {type: string}
        version: {type: integer, description: The pinned version.}
        points: {type: number, format: double}
        sheet_questions: *questions
        newer_version: {type: integer, description: "For staff, and not in a list: the published version, if it is newer."}
        off_version: {type: integer, description: "For staff, and not in a list: how many submissions have a result from another version, if any."}
    AssignmentList:
      x-list-of: Assignment
    NewExtensions:
      type: object
      required: [users, due_at]
      properties:
        users: {type: array, items: {type: string}, description: Students' usernames.}
        due_at: {type: string, format: date-time}
        reason: {type: string, description: "Only staff see it. Without one, an earlier extension's stays."}
    Extension:
      type: object
      required: [user, due_at, reason]
      properties:
        user: {type: string}
        due_at: {type: string, format: date-time}
        reason: {type: string}
    ExtensionList:
      x-list-of: Extension

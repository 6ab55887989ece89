tags:
  - name: Sheets
    description: A sheet is a set of questions for one user. It is graded once, by a submission of its `id` and the answers.
paths:
  /problems/{slug}/sheets:
    parameters:
      - $ref: "#/components/parameters/Slug"
    post:
      operationId: createSheet
      summary: Draw a sheet
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewSheet"}
            example: {from: random, count: 5}
      responses:
        "201":
          description: The new sheet.
          content: &sheet
            application/json:
              schema: {$ref: "#/components/schemas/Sheet"}
  /sheets/{id}:
    parameters:
      - $ref: "#/components/parameters/ID"
    get:
      operationId: getSheet
      summary: Get one of your sheets
      responses:
        "200": {description: The sheet., content: *sheet}
components:
  schemas:
    SheetOrigin:
      type: string
      description: Fresh inputs small enough to solve by hand, or the problem's visible tests.
      enum: [random, tests]
    NewSheet:
      type: object
      description: |
        Give `from`, or `course` and `assignment`. If an open assignment of yours takes the problem on a sheet, `random` draws that
        one, whatever `count` says. An assignment gives its unanswered sheet again.
      properties:
        course: {type: string}
        assignment: {type: string}
        from: {$ref: "#/components/schemas/SheetOrigin"}
        count: {type: integer, minimum: 1, maximum: 50, description: "By default 5 random questions, or all visible tests.", x-go-type-skip-optional-pointer: false}
    Sheet:
      type: object
      required: [id, problem, from, questions, submission]
      properties:
        id: {type: string, format: uuid}
        problem: {type: string}
        course: {type: string, description: Absent for practice.}
        assignment: {type: string}
        notice: {type: string, description: "Until it is graded: what it counts for and what not, in sentences."}
        from: {$ref: "#/components/schemas/SheetOrigin"}
        questions: {type: array, items: {$ref: "#/components/schemas/Question"}}
        submission: {type: string, format: uuid, nullable: true, description: "The submission that answered it, or null."}
    Question:
      type: object
      required: [input]
      properties:
        input: {$ref: "#/components/schemas/Input"}

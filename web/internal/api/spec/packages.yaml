tags:
  - name: Packages
    description: Problems come and go as ICPC problem packages. Standard-input problems may bring files along.
paths:
  /problems/import:
    post:
      operationId: importProblem
      summary: Import a problem package or an assignment
      description: |
        For instructors. The body is the zip itself, of at most 512 MiB; a form upload of one file (`curl -F`) works too.
        A zip without `problem.yaml` is read as an assignment with its own test files, and `files` says what each was taken for.
        A Gradescope autograder without a solution stays a draft, until you publish it.
        The package is checked as in publishing, and published if it passes, whether or not you wait. Otherwise it stays
        a draft, and `checks` says why. If `slug` names a problem that you may edit, it becomes the next version.
        Without `slug`, a package that is named like such a problem and differs from it gives 409.
        Without `wait` it waits two minutes. A package that cannot be read gives 422 with each cause, and stores nothing.
      parameters:
        - {name: slug, in: query, description: "By default the package's folder, or else its title.", schema: {type: string}}
        - {name: course, in: query, description: Makes a new problem private to this course., schema: {type: string}}
        - {name: encoding, in: query, description: "That of the texts that are not UTF-8, such as `windows-1252`.", schema: {type: string}}
        - {name: code, in: query, description: "`starter` or `solution`: what an assignment's only version of the code is. By default its look decides.", schema: {type: string}}
        - {name: only_imported, in: query, description: "Gives 409 if `slug` names a problem whose latest version did not come from a package.", schema: {type: boolean}}
        - $ref: "#/components/parameters/Wait"
      requestBody:
        required: true
        content:
          application/zip:
            schema: {type: string, format: binary}
      responses:
        "200":
          description: The problem was like this already, so no version was made.
          content: &imported
            application/json:
              schema: {$ref: "#/components/schemas/Publication"}
        "201": {description: "Imported and checked: see `published`. `Location` leads to the problem.", content: *imported}
        "202": {description: "Imported, and the check goes on. `Location` leads to it.", content: *imported}
        "409": {$ref: "#/components/responses/Conflict"}
  /problems/{slug}/export:
    parameters:
      - $ref: "#/components/parameters/Slug"
    get:
      operationId: exportProblem
      summary: Export a problem as a package
      description: For instructors who may read its hidden tests. Importing it gives the same problem.
      responses:
        "200":
          description: The latest version to those who may edit it, and the published one to others.
          content:
            application/zip:
              schema: {type: string, format: binary}
  /problems/{slug}/files:
    parameters:
      - $ref: "#/components/parameters/Slug"
    get:
      operationId: getProblemFile
      summary: Download an image, an attachment or the statement's PDF
      description: For whoever may read the problem, which gives the `url` of each.
      parameters:
        - {name: kind, in: query, description: "By default `attachment`.", schema: {type: string, enum: [attachment, image, statement]}}
        - {name: name, in: query, description: The statement needs none., schema: {type: string}}
        - {name: version, in: query, description: One that an assignment of yours pins. By default the current one., schema: {type: integer, minimum: 1}}
      responses:
        "200":
          description: The file. Images and the PDF come with their own media type.
          content: &file
            "*/*": {}
  /problems/{slug}/tests/{id}/input:
    parameters:
      - $ref: "#/components/parameters/Slug"
      - $ref: "#/components/parameters/ID"
    get:
      operationId: getTestInput
      summary: Download a test's complete input
      description: Students get only those of visible tests.
      responses:
        "200": {description: "Its exact bytes, or JSON for a function.", content: *file}
  /problems/{slug}/tests/{id}/expected:
    parameters:
      - $ref: "#/components/parameters/Slug"
      - $ref: "#/components/parameters/ID"
    get:
      operationId: getTestExpected
      summary: Download a test's complete answer
      description: Students get only those of visible tests, and none in an exam.
      responses:
        "200": {description: "Its exact bytes, or JSON for a function.", content: *file}
components:
  schemas:
    Skipped:
      type: object
      description: A part of a package that was left out. None changes a verdict.
      required: [path, reason]
      properties:
        path: {type: string}
        reason: {type: string}
    TakenFile:
      type: object
      description: A file of an imported folder in one of its roles.
      required: [path, role]
      properties:
        path: {type: string}
        role: {type: string, description: "`visible_tests`, `hidden_tests`, `visible_support`, `hidden_support`, `starter`, `solution` or `statement`."}
        name: {type: string, description: "Its path in the problem, if that differs."}
        reason: {type: string, description: Explains a role that was a guess.}
    ProblemFile:
      type: object
      required: [name, size, url]
      properties:
        name: {type: string}
        size: {type: integer, format: int64, description: In bytes.}
        url: {type: string, description: A path on this server.}
    Credits:
      type: object
      properties:
        authors: {type: array, items: {type: string}}
        source: {type: string}
        source_url: {type: string}
        license: {type: string}
        rights_owner: {type: string}
    GroupScore:
      type: object
      required: [name, points, passed]
      properties:
        name: {type: string}
        points: {type: number, format: double, description: In the package's own points.}
        max: {type: number, format: double, description: Missing where there is no bound.}
        passed: {type: boolean}

tags:
  - name: Runs
    description: A run tries a program beside the reference's answers. It is not a submission, and only its maker sees it, for a day.
paths:
  /runs:
    post:
      operationId: createRun
      summary: Try a program
      parameters:
        - $ref: "#/components/parameters/Wait"
        - name: encoding
          in: query
          description: "What the code was saved in, such as `windows-1252`, unless it is UTF-8 or has a byte-order mark."
          schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewRun"}
            example:
              problem: nim-game
              language: python
              source: "class Solution:\n    def canWinNim(self, n):\n        return n > 4\n"
              inputs: ["n = 8"]
      responses:
        "201":
          description: The run. `Location` gives its address.
          content: &run
            application/json:
              schema: {$ref: "#/components/schemas/Run"}
        "404": {$ref: "#/components/responses/NotFound"}
  /runs/{id}:
    parameters:
      - $ref: "#/components/parameters/ID"
    get:
      operationId: getRun
      summary: Get a run
      parameters:
        - $ref: "#/components/parameters/Wait"
      responses:
        "200": {description: The run., content: *run}
components:
  schemas:
    NewRun:
      type: object
      required: [problem]
      properties:
        problem: {type: string, description: A problem's slug.}
        course: {type: string, description: "With `assignment`: run on the version that it pins. A run is never an attempt."}
        assignment: {type: string}
        language: {type: string, description: It may be left out if the problem allows only one.}
        source: {type: string, x-go-type-skip-optional-pointer: false}
        source_base64: {type: string, format: byte, description: "In place of `source`: a file's exact bytes."}
        files: {type: array, items: {$ref: "#/components/schemas/File"}, description: "In place of `source`: a program of one or several files."}
        inputs:
          type: array
          description: Up to 10. By default the problem's samples. A unit-test problem takes none, and runs its visible tests.
          items: {$ref: "#/components/schemas/Input"}
    Run:
      type: object
      required: [id, problem, problem_version, language, created_at, status, verdict, passed, total, time_ms, memory_kb, compile_output, tests]
      properties:
        id: {type: string, format: uuid}
        problem: {type: string}
        problem_version: {type: integer}
        waiting_reason: {type: string, description: As of a submission.}
        advice: {type: string, description: As of a submission.}
        language: {type: string}
        created_at: {type: string, format: date-time}
        status: {$ref: "#/components/schemas/Status"}
        queue_position: {type: integer, description: "While it is queued: 1 for the next to be judged."}
        verdict:
          allOf: [{$ref: "#/components/schemas/Verdict"}]
          nullable: true
          description: Null until it is done, and in an exam unless the program failed to run.
        withheld: {type: string, description: "Why an exam keeps expected values and right or wrong from you, and until when."}
        passed: {type: integer}
        total: {type: integer}
        time_ms: {type: integer}
        memory_kb: {type: integer}
        compile_output: {type: string}
        tests: {type: array, description: One for each input. A failure does not end a run., items: {$ref: "#/components/schemas/TestResult"}}

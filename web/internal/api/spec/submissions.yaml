tags:
  - name: Submissions
    description: Students see their own submissions, instructors everyone's.
paths:
  /submissions:
    post:
      operationId: createSubmission
      summary: Submit an answer or a sheet
      description: |
        Give either `problem`, `input` and `answer`, or `sheet` and `answers`. An answer that cannot be read is refused
        and does not use up the sheet.
      parameters:
        - $ref: "#/components/parameters/Wait"
        - name: Idempotency-Key
          in: header
          description: Makes a retry safe. The same key and body give the first submission again; another body is refused.
          schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewSubmission"}
            example: {problem: predict-the-winner, input: {nums: [1, 5, 2]}, answer: false}
      responses:
        "201":
          description: The submission. `Location` gives its address.
          content: &submission
            application/json:
              schema: {$ref: "#/components/schemas/Submission"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
    get:
      operationId: listSubmissions
      summary: List submissions
      description: Newest first. In a list, `tests` is empty.
      parameters:
        - {name: problem, in: query, description: A problem's slug., schema: {type: string}}
        - {name: user, in: query, description: A username., schema: {type: string}}
        - {name: verdict, in: query, schema: {$ref: "#/components/schemas/Verdict"}}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of submissions.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SubmissionList"}
  /submissions/{id}:
    parameters:
      - $ref: "#/components/parameters/ID"
    get:
      operationId: getSubmission
      summary: Get a submission
      parameters:
        - $ref: "#/components/parameters/Wait"
      responses:
        "200": {description: The submission., content: *submission}
  /submissions/{id}/events:
    parameters:
      - $ref: "#/components/parameters/ID"
    get:
      operationId: streamSubmissionEvents
      summary: Follow a submission
      description: |
        Server-sent events. Each has an `id`, a name, and the submission as it now stands as its data. The stream ends
        after `verdict`, which is the only event of an answer or a sheet.
      parameters:
        - name: Last-Event-ID
          in: header
          description: Resume after this event.
          schema: {type: integer, format: int64, minimum: 0}
      responses:
        "200":
          description: The events.
          content:
            text/event-stream:
              schema: {type: string}
        "204": {description: No event will follow `Last-Event-ID`. Do not reconnect.}
components:
  schemas:
    Verdict:
      type: string
      enum: [accepted, wrong_answer, time_limit_exceeded, memory_limit_exceeded, output_limit_exceeded, runtime_error, compile_error, judge_error]
    Status:
      type: string
      enum: [queued, running, done]
    NewSubmission:
      type: object
      properties:
        problem: {type: string, description: A problem's slug.}
        input: {$ref: "#/components/schemas/Input"}
        answer: {$ref: "#/components/schemas/Value"}
        sheet: {type: string, format: uuid}
        answers:
          type: array
          description: One for each of the sheet's questions, in order.
          items: {$ref: "#/components/schemas/Value"}
    Submission:
      type: object
      required: [id, problem, problem_version, user, kind, language, created_at, status, verdict, score, passed, total, time_ms, memory_kb, compile_output, tests]
      properties:
        id: {type: string, format: uuid}
        problem: {type: string}
        problem_version: {type: integer, description: The version that it was judged against.}
        user: {type: string}
        kind: {type: string, description: "`answer` or `sheet`."}
        sheet: {type: string, format: uuid, description: The sheet that it answers., x-go-type-skip-optional-pointer: false}
        language: {type: string, nullable: true, description: Null unless it is code.}
        created_at: {type: string, format: date-time}
        status: {$ref: "#/components/schemas/Status"}
        verdict:
          allOf: [{$ref: "#/components/schemas/Verdict"}]
          nullable: true
          description: Null until it is done.
        score: {type: number, format: double, minimum: 0, maximum: 100}
        passed: {type: integer}
        total: {type: integer}
        time_ms: {type: integer}
        memory_kb: {type: integer}
        compile_output: {type: string}
        tests: {type: array, items: {$ref: "#/components/schemas/TestResult"}}
    SubmissionList:
      x-list-of: Submission
    TestResult:
      type: object
      description: One test or question. The optional fields appear where the reader may see them.
      required: [verdict, time_ms, memory_kb]
      properties:
        verdict: {$ref: "#/components/schemas/Verdict"}
        time_ms: {type: integer}
        memory_kb: {type: integer}
        input: {$ref: "#/components/schemas/Input"}
        expected: {$ref: "#/components/schemas/Value"}
        actual: {$ref: "#/components/schemas/Value"}
        explanation: {type: string, description: "Why the expected value is right, as plain text."}

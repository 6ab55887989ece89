tags:
  - name: Submissions
    description: Students see their own submissions, and staff those of their students.
paths:
  /submissions:
    post:
      operationId: createSubmission
      summary: Submit code, an answer or a sheet
      description: |
        Give `problem`, `language`, and `source` or `files`; or `problem`, `input` and `answer`; or `sheet` and `answers`. Code is
        queued, a source may hold 256 KiB, and a body with `files` 16 MiB. An answer that cannot be read is refused and does not use up the sheet.
        Code that names no assignment counts for each open one of yours that has the problem, as a submission of its own.
        It gets 403 where that would use a limited attempt or could lower a grade, as does work for an assignment that has
        closed or has no attempts left. Code that lacks a file which the unit tests need gets 422, and uses no attempt.
      parameters:
        - $ref: "#/components/parameters/Wait"
        - name: encoding
          in: query
          description: "What the code was saved in, such as `windows-1252`, unless it is UTF-8 or has a byte-order mark."
          schema: {type: string}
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
      description: Newest first. In a list, `tests` and `compile_output` are empty, and there is no `source`, `files` or `queue_position`.
      parameters:
        - {name: problem, in: query, description: A problem's slug., schema: {type: string}}
        - {name: user, in: query, description: A username., schema: {type: string}}
        - {name: course, in: query, description: A course's slug., schema: {type: string}}
        - {name: assignment, in: query, description: An assignment's slug., schema: {type: string}}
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
      description: A token with only the scope `submit` may get its user's own, and follow them.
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
        Server-sent events. `queued`, `running` and `progress` have a `Progress` as their data. `verdict` has the
        submission, ends the stream, and is the only event of an answer or a sheet. A move in the queue is a `queued`
        without an `id`. A comment comes after 15 seconds of silence. If the stream ends early, resume on any server.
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
  /submissions/{id}/retry:
    parameters:
      - $ref: "#/components/parameters/ID"
    post:
      operationId: retrySubmission
      summary: Judge again after a judge error
      description: For instructors, and for an assignment its course's staff. The time received stays the same. The problem's version stays the same.
      parameters:
        - $ref: "#/components/parameters/Wait"
      responses:
        "200": {description: The submission with its new judging., content: *submission}
        "409": {$ref: "#/components/responses/Conflict"}
components:
  schemas:
    Verdict:
      type: string
      enum: [accepted, wrong_answer, time_limit_exceeded, memory_limit_exceeded, output_limit_exceeded, runtime_error, compile_error, judge_error]
    Status:
      type: string
      enum: [queued, running, done]
    Progress:
      type: object
      description: The data of an event before the verdict.
      required: [id, status, done, total]
      properties:
        id: {type: string, format: uuid, description: The submission.}
        status: {$ref: "#/components/schemas/Status"}
        queue_position: &position {type: integer, description: "While it is queued: 1 for the next to be judged."}
        waiting_reason: &stall {type: string, description: "Why it stays queued, if no running worker has its language."}
        done: {type: integer, description: How many tests have ended.}
        total: {type: integer, description: 0 until a worker has reported it.}
    NewSubmission:
      type: object
      properties:
        problem: {type: string, description: A problem's slug.}
        language: {type: string, description: "An `id` from `/languages`. It may be left out if the problem allows only one."}
        source: {type: string, description: "The program. Bytes that are not UTF-8 are refused, unless `encoding` names theirs.", x-go-type-skip-optional-pointer: false}
        source_base64: {type: string, format: byte, description: "In place of `source`: a file's exact bytes."}
        files: {type: array, items: {$ref: "#/components/schemas/File"}, description: "In place of `source`: a program of one or several files."}
        input: {$ref: "#/components/schemas/Input"}
        answer: {$ref: "#/components/schemas/Value"}
        course: {type: string, description: "With `assignment`: what code counts for. A sheet counts for what it was drawn for."}
        assignment: {type: string, description: "Without it, code counts for your open assignments with the problem. With it, code also counts for those of the same course that keep the best of unlimited attempts."}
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
        course: {type: string, description: Absent for practice.}
        assignment: {type: string, description: The assignment that it counts for.}
        notice: {type: string, description: "What it counts for, in sentences. The answer to submitting also names your other assignments with the problem. Absent in a list."}
        withheld: {type: boolean, description: "True while an exam keeps expected answers from the reader. An answer or a sheet then has no verdicts, and 0 as `score` and `passed`."}
        kind: {type: string, description: "`code`, `answer` or `sheet`."}
        sheet: {type: string, format: uuid, description: The sheet that it answers., x-go-type-skip-optional-pointer: false}
        language: {type: string, nullable: true, description: Null unless it is code.}
        created_at: {type: string, format: date-time}
        status: {$ref: "#/components/schemas/Status"}
        verdict:
          allOf: [{$ref: "#/components/schemas/Verdict"}]
          nullable: true
          description: Null until it is done, and while an exam withholds it.
        score: {type: number, format: double, minimum: 0, maximum: 100}
        passed: {type: integer}
        total: {type: integer}
        time_ms: {type: integer}
        memory_kb: {type: integer}
        groups: {type: array, items: {$ref: "#/components/schemas/GroupScore"}, description: Where a package scores by groups.}
        compile_output: {type: string, description: "The compiler's messages, or those of a problem's own grader, escaped like `stdout`."}
        files: {type: array, items: {$ref: "#/components/schemas/File"}, description: "The program. What was sent as `source` is one file, with its language's usual name."}
        source: {type: string, description: "The program if it has one file, without a byte-order mark, with LF line ends, and with plain spaces for no-break ones outside strings and comments."}
        source_base64: {type: string, format: byte, description: "Its exact bytes, where they are not UTF-8."}
        queue_position: *position
        waiting_reason: *stall
        advice: {type: string, description: "After a time or memory limit, the limit, the size of the input and what to try. After an error, the language that the source seems to be in."}
        fault: {type: string, description: "The cause of a `judge_error`, for instructors."}
        changes:
          type: array
          description: How rejudges changed its verdict or score, newest first. Absent if none did, and in a list.
          items: {$ref: "#/components/schemas/VerdictChange"}
        tests:
          type: array
          description: Of code, those that have run, visible ones first. A failure ends its group, or the judging if there are no groups. Unit tests all run.
          items: {$ref: "#/components/schemas/TestResult"}
    SubmissionList:
      x-list-of: Submission
    TestResult:
      type: object
      description: One test or question. The optional fields appear where the reader may see them.
      required: [time_ms, memory_kb]
      properties:
        verdict: {$ref: "#/components/schemas/Verdict"}
        time_ms: {type: integer}
        memory_kb: {type: integer}
        input: {$ref: "#/components/schemas/Input"}
        expected: {$ref: "#/components/schemas/Value"}
        actual:
          description: The answer, what the function returned, or the start of a standard-input program's output. A result is JSON where it can be, and else escaped text.
          nullable: true
          x-go-type: json.RawMessage
          x-omitempty: true
        stdout: {type: string, description: 'What the program printed. Control characters and invalid UTF-8 are shown as escapes such as `\xfe`.', x-go-type-skip-optional-pointer: false}
        stderr: {type: string, description: "The same for standard error, with the judge's account of a failure.", x-go-type-skip-optional-pointer: false}
        terminal: {type: string, description: "What a terminal would show of a standard-input program that prompts: its output, with the input where it was read."}
        hidden: {type: boolean, description: True of a test that students may not see.}
        group: {type: string}
        name: {type: string, description: "Its path in a package, or a unit test's name, which students also get of a hidden one."}
        points: {type: number, format: double, description: What a unit test is worth., x-go-type-skip-optional-pointer: false}
        earned: {type: number, format: double, description: How many of those points it gave., x-go-type-skip-optional-pointer: false}
        message: {type: string, description: "Why it failed, as a test framework says. If two values were compared, `expected` and `actual` have them as text."}
        file: {type: string, description: The submitted file with the innermost line that the failure passed through.}
        line: {type: integer, description: That line.}
        in_test: {$ref: "#/components/schemas/SourceLine"}
        hint: {type: string, description: "Its author's, if it failed."}
        judge_message: {type: string, description: "What the output validator told the judges, for staff."}
        explanation: {type: string, description: "Why the expected value is right, as plain text."}

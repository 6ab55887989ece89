tags:
  - name: Rejudges
    description: For instructors. A rejudge judges submissions again by the published version, and changes nothing until it is applied. Practice and each assignment are rejudged apart.
paths:
  /problems/{slug}/rejudges:
    parameters:
      - $ref: "#/components/parameters/Slug"
    post:
      operationId: rejudgeProblem
      summary: Rejudge a problem's practice submissions
      description: A submission can be in only one open rejudge. Code waits behind all that students are waiting for.
      parameters:
        - $ref: "#/components/parameters/Wait"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewRejudge"}
            example: {reason: A test had the wrong answer}
      responses: &started
        "201":
          description: The rejudge, ready to be applied. `Location` gives its address.
          content: &rejudge
            application/json:
              schema: {$ref: "#/components/schemas/Rejudge"}
        "202": {description: "The rejudge, still running. `Location` gives its address.", content: *rejudge}
        "409": {$ref: "#/components/responses/Conflict"}
    get:
      operationId: listRejudges
      summary: List a problem's rejudges
      description: Newest first.
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of rejudges.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RejudgeList"}
  /courses/{slug}/assignments/{assignment}/problems/{problem}/rejudges:
    parameters:
      - {name: slug, in: path, required: true, description: The course's slug., schema: {type: string}, example: cs101}
      - {name: assignment, in: path, required: true, schema: {type: string}, example: week-1}
      - {name: problem, in: path, required: true, schema: {type: string}, example: predict-the-winner}
    post:
      operationId: rejudgeAssignment
      summary: Rejudge one problem of an assignment
      description: For the course's instructors. Applying it moves the pin to the published version, and undoing it moves the pin back.
      parameters:
        - $ref: "#/components/parameters/Wait"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewSubmissionRejudge"}
            example: {reason: A test had the wrong answer}
      responses: *started
    get:
      operationId: listAssignmentRejudges
      summary: List the rejudges of one problem of an assignment
      description: Newest first.
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of rejudges.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RejudgeList"}
  /rejudges/{id}/grades:
    parameters:
      - $ref: "#/components/parameters/ID"
    get:
      operationId: listRejudgeGrades
      summary: Preview the change in grades
      description: All on one page. It is empty unless the rejudge is of an assignment, and ready.
      parameters:
        - {name: never_lower, in: query, description: As it would be applied with this., schema: {type: boolean}}
      responses:
        "200":
          description: The students whose points for the assignment would change.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GradeChangeList"}
  /submissions/{id}/rejudge:
    parameters:
      - $ref: "#/components/parameters/ID"
    post:
      operationId: rejudgeSubmission
      summary: Rejudge one submission
      description: One that counts for an assignment is judged by the pinned version.
      parameters:
        - $ref: "#/components/parameters/Wait"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewSubmissionRejudge"}
            example: {reason: The time limit was too tight}
      responses: *started
  /rejudges/{id}:
    parameters:
      - $ref: "#/components/parameters/ID"
    get:
      operationId: getRejudge
      summary: Get a rejudge's progress and counts
      parameters:
        - $ref: "#/components/parameters/Wait"
      responses:
        "200": {description: The rejudge., content: *rejudge}
  /rejudges/{id}/items:
    parameters:
      - $ref: "#/components/parameters/ID"
    get:
      operationId: listRejudgeItems
      summary: Preview a rejudge
      description: Each submission with its old and new result, oldest first.
      parameters:
        - {name: outcome, in: query, schema: {$ref: "#/components/schemas/RejudgeOutcome"}}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of submissions.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/RejudgeItemList"}
  /rejudges/{id}/apply:
    parameters:
      - $ref: "#/components/parameters/ID"
    post:
      operationId: applyRejudge
      summary: Apply a ready rejudge
      description: An assignment's rejudge first takes in the submissions that it `missed`, and waits for them. If that takes over 20 s, it answers 409 and is `running` again.
      parameters:
        - {name: never_lower, in: query, description: Leave each submission whose score would fall as it is., schema: {type: boolean}}
      responses: &decided
        "200": {description: The rejudge., content: *rejudge}
        "409": {$ref: "#/components/responses/Conflict"}
  /rejudges/{id}/discard:
    parameters:
      - $ref: "#/components/parameters/ID"
    post:
      operationId: discardRejudge
      summary: Discard a running or ready rejudge
      responses: *decided
  /rejudges/{id}/undo:
    parameters:
      - $ref: "#/components/parameters/ID"
    post:
      operationId: undoRejudge
      summary: Undo an applied rejudge
      description: A submission keeps its result if a later rejudge gave it, or if the old one was a `judge_error`.
      responses: *decided
components:
  schemas:
    NewRejudge:
      type: object
      required: [reason]
      properties:
        reason: &reason {type: string, description: One line of at most 500 characters. Students whose result changes read it.}
        verdict: {$ref: "#/components/schemas/Verdict"}
    NewSubmissionRejudge:
      type: object
      required: [reason]
      properties:
        reason: *reason
    Rejudge:
      type: object
      required: [id, problem, problem_version, reason, author, state, never_lower, created_at, changed_at, total, done, outcomes, applied, restored]
      properties:
        id: {type: string, format: uuid}
        problem: {type: string}
        problem_version: {type: integer, description: The version that it judges by.}
        course: {type: string, description: Absent for practice.}
        assignment: {type: string}
        missed: {type: integer, description: "How many of the assignment's submissions arrived after it started and are on another version, if any. Applying or undoing it takes them along. If any are left after that, apply the rejudge that is open, or start another."}
        submission: {type: string, format: uuid, description: If it is of this one alone., x-go-type-skip-optional-pointer: false}
        verdict: {$ref: "#/components/schemas/Verdict"}
        reason: {type: string}
        author: {type: string}
        state: {type: string, description: "`running`, `ready`, `applied`, `discarded` or `undone`."}
        never_lower: {type: boolean}
        created_at: {type: string, format: date-time}
        changed_at: {type: string, format: date-time, description: "When it was started, applied, discarded or undone, whichever was last."}
        total: {type: integer}
        done: {type: integer}
        outcomes: {type: object, description: How many submissions have each `RejudgeOutcome`., additionalProperties: {type: integer}}
        applied: {type: integer, description: How many new judgings were made current.}
        restored: {type: integer, description: How many of those an undo took back.}
    GradeChange:
      type: object
      required: [user, from, to, overridden]
      properties:
        user: {type: string}
        from: {type: number, format: double}
        to: {type: number, format: double}
        overridden: {type: boolean, description: An override keeps the grade as it is.}
    GradeChangeList:
      x-list-of: GradeChange
    RejudgeList:
      x-list-of: Rejudge
    RejudgeOutcome:
      type: string
      description: |
        The score is `raised` or `lowered`, only the verdict is `changed`, both are `unchanged`, or a judging is `pending`. A
        submission is left alone if the judge `failed`, its answers are `unfit` for the version, there was `no_language`
        for it on any worker, or a discard `dropped` it.
      enum: [raised, lowered, changed, unchanged, pending, failed, unfit, no_language, dropped]
      x-enum-varnames: [RejudgeRaised, RejudgeLowered, RejudgeChanged, RejudgeUnchanged, RejudgePending, RejudgeFailed, RejudgeUnfit, RejudgeNoLanguage, RejudgeDropped]
    RejudgeItem:
      type: object
      required: [submission, user, kind, outcome, applied, restored]
      properties:
        submission: {type: string, format: uuid}
        user: {type: string}
        kind: {type: string}
        outcome: {$ref: "#/components/schemas/RejudgeOutcome"}
        old: &result {allOf: [{$ref: "#/components/schemas/ScoredVerdict"}], description: Absent while there is none., x-go-type-skip-optional-pointer: false}
        new: *result
        fault: {type: string, description: Why the judge failed.}
        applied: {type: boolean}
        restored: {type: boolean}
    RejudgeItemList:
      x-list-of: RejudgeItem
    ScoredVerdict:
      type: object
      required: [verdict, score]
      properties:
        verdict: {$ref: "#/components/schemas/Verdict"}
        score: {type: number, format: double}
    VerdictChange:
      type: object
      required: [at, old, new, reason, undone]
      properties:
        at: {type: string, format: date-time}
        old: {$ref: "#/components/schemas/ScoredVerdict"}
        new: {$ref: "#/components/schemas/ScoredVerdict"}
        reason: {type: string, description: Of the rejudge.}
        undone: {type: boolean, description: True if the change came from undoing the rejudge.}

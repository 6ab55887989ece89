tags:
  - name: Insights
    description: For instructors. What students get wrong in a problem, and hunts for holes in its tests.
paths:
  /problems/{slug}/insights:
    parameters: &slug
      - {name: slug, in: path, required: true, schema: {type: string}, example: nim-game}
    get:
      operationId: getInsights
      summary: See what the class gets wrong
      description: Counts students' submissions by their current judgings. Staff's submissions and judge errors are left out.
      responses:
        "200":
          description: The insights.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Insights"}
  /problems/{slug}/hunts:
    parameters: *slug
    post:
      operationId: startHunt
      summary: Hunt for holes in the tests
      description: |
        Runs fresh inputs against the accepted code, up to 1,000 different programs, behind live judging.
        If the problem has a hunt running, that one is returned.
      parameters:
        - $ref: "#/components/parameters/Wait"
      responses:
        "201":
          description: The hunt, which ended within `wait`.
          content: &hunt
            application/json:
              schema: {$ref: "#/components/schemas/Hunt"}
        "202": {description: The hunt is running. `Location` gives its address., content: *hunt}
        "409": {$ref: "#/components/responses/Conflict"}
  /hunts/{id}:
    parameters:
      - $ref: "#/components/parameters/ID"
    get:
      operationId: getHunt
      summary: Get a hunt
      parameters:
        - $ref: "#/components/parameters/Wait"
      responses:
        "200": {description: The hunt., content: *hunt}
  /hunts/{id}/stop:
    parameters:
      - $ref: "#/components/parameters/ID"
    post:
      operationId: stopHunt
      summary: Stop a hunt
      description: It keeps what it has found. One that has ended is left as it is.
      responses:
        "200": {description: The hunt., content: *hunt}
  /hunts/{id}/proposals/{number}/add:
    parameters:
      - $ref: "#/components/parameters/ID"
      - {name: number, in: path, required: true, schema: {type: integer, minimum: 1}, example: 1}
    post:
      operationId: addProposal
      summary: Add a proposal as a hidden test
      description: No verdict changes until a rejudge.
      responses:
        "201":
          description: The test, in a new version of the problem.
          content: &test
            application/json:
              schema: {$ref: "#/components/schemas/Test"}
        "200": {description: The input was a test already., content: *test}
components:
  schemas:
    Insights:
      type: object
      required: [problem, problem_version, code, by_hand, groups, scattered, unexplained, failing_tests, hunt]
      properties:
        problem: {type: string}
        problem_version: {type: integer}
        code: {$ref: "#/components/schemas/ClassResults"}
        by_hand: {$ref: "#/components/schemas/ClassResults"}
        groups: {type: array, description: The 50 with most students., items: {$ref: "#/components/schemas/MistakeGroup"}}
        scattered: {type: integer, description: Submissions in smaller groups.}
        unexplained: {type: integer, description: Wrong answers and crashes that have no counterexample.}
        failing_tests: {type: array, description: The ten present tests that failed most., items: {$ref: "#/components/schemas/FailingTest"}}
        hunt: {type: string, format: uuid, nullable: true, description: The ID of the latest hunt.}
    ClassResults:
      type: object
      required: [submissions, students, solvers, verdicts]
      properties:
        submissions: {type: integer}
        students: {type: integer}
        solvers: {type: integer, description: Students with an accepted submission.}
        verdicts: {type: array, items: {$ref: "#/components/schemas/VerdictCount"}}
    VerdictCount:
      type: object
      required: [verdict, submissions, students]
      properties:
        verdict: {$ref: "#/components/schemas/Verdict"}
        submissions: {type: integer}
        students: {type: integer}
    MistakeGroup:
      type: object
      description: Failed code that behaves like one known mistake, or else shares a counterexample.
      required: [mistake, hint, input, expected, submissions, students, unsolved, newest]
      properties:
        mistake: {type: string, nullable: true}
        hint: {type: string, nullable: true}
        input: {description: "Its shortest counterexample. Null if it has none, as with a mistake of speed.", nullable: true, x-go-type: json.RawMessage}
        expected: {description: The right answer to that input., nullable: true, x-go-type: json.RawMessage}
        submissions: {type: integer}
        students: {type: integer}
        unsolved: {type: integer, description: Its students who have no accepted code.}
        newest: {type: array, description: Each student's newest submission in it., items: {$ref: "#/components/schemas/SubmissionLink"}}
    SubmissionLink:
      type: object
      required: [id, user]
      properties:
        id: {type: string, format: uuid}
        user: {type: string}
    FailingTest:
      type: object
      required: [id, input, visible, submissions, students]
      properties:
        id: {type: string, format: uuid}
        name: {type: string, description: "Its path in a package, or a unit test's name."}
        input: {description: "An object by parameter name. Null for a unit test, and if the caller may not read the problem's hidden tests.", nullable: true, x-go-type: json.RawMessage}
        visible: {type: boolean}
        submissions: {type: integer}
        students: {type: integer}
    Hunt:
      type: object
      required: [id, problem, problem_version, user, created_at, status, programs, finished, submissions, tried, measured, caught, proposals, omitted, gaps, unpublished, to_rejudge]
      properties:
        id: {type: string, format: uuid}
        problem: {type: string}
        problem_version: {type: integer}
        user: {type: string}
        created_at: {type: string, format: date-time}
        status: {type: string, description: "`searching`, then `measuring` if anything was found, then `done`; or `stopped`."}
        programs: {type: integer, description: Different sources in the hunt.}
        finished: {type: integer, description: "Programs that are through the present stage; at the end, those that were searched."}
        submissions: {type: integer, description: Accepted submissions that have one of those sources.}
        tried: {type: integer, description: Inputs tried over all programs. Set when the search ends.}
        measured: {type: integer, description: Submissions that were run on the proposals.}
        caught: {type: integer, description: Submissions that at least one proposal catches.}
        proposals: {type: array, description: "Up to 50, once it has ended. Those that catch most come first.", items: {$ref: "#/components/schemas/Proposal"}}
        omitted: {type: integer, description: Failing inputs beyond the limits on proposals.}
        gaps: {type: array, description: Why some submissions were not searched or measured., items: {$ref: "#/components/schemas/HuntGap"}}
        unpublished: {type: boolean, description: "True if a proposal is a test of the draft only, which judges nobody."}
        to_rejudge:
          type: array
          description: The caller's assignments that keep a version without the added proposals, until they are rejudged.
          items: {$ref: "#/components/schemas/HuntAssignment"}
    HuntAssignment:
      type: object
      required: [course, assignment, problem_version]
      properties:
        course: {type: string}
        assignment: {type: string}
        problem_version: {type: integer}
    HuntGap:
      type: object
      required: [submissions, reason]
      properties:
        submissions: {type: integer}
        reason: {type: string}
    Proposal:
      type: object
      required: [number, input, expected, verdict, hint, catches, caught, is_test]
      properties:
        number: {type: integer}
        input: {$ref: "#/components/schemas/Input"}
        expected: {$ref: "#/components/schemas/Value"}
        verdict: {$ref: "#/components/schemas/Verdict"}
        hint: {type: string, nullable: true, description: The known mistake of a program that failed on it.}
        catches: {type: integer, description: Accepted submissions that failed when run on it.}
        caught: {type: array, items: {$ref: "#/components/schemas/SubmissionLink"}}
        is_test: {type: boolean, description: Whether the problem has this input as a test now.}

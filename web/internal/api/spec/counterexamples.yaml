tags:
  - name: Counterexamples
    description: |
      After a wrong answer or a runtime error, the judge tries the program on generated inputs and shrinks the first that
      fails. The input is never a hidden test. After any failed test it also looks for a known mistake, whose hint may come
      without an input.
paths:
  /submissions/{id}/counterexample:
    parameters:
      - $ref: "#/components/parameters/ID"
    get:
      operationId: getCounterexample
      summary: Get the smallest failing input of a submission
      description: For whoever may read the submission. `wait` covers both the verdict and the search.
      parameters:
        - $ref: "#/components/parameters/Wait"
      responses:
        "200":
          description: The search as it stands.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Counterexample"}
  /problems/{slug}/counterexamples:
    parameters:
      - $ref: "#/components/parameters/Slug"
    get:
      operationId: getCounterexampleSetting
      summary: See whether a problem gives counterexamples
      description: For instructors.
      responses:
        "200":
          description: The setting.
          content: &counterexampleSetting
            application/json:
              schema: {$ref: "#/components/schemas/CounterexampleSetting"}
    put:
      operationId: setCounterexampleSetting
      summary: Turn a problem's counterexamples on or off
      description: For those who may edit the problem, or administrators if it is built in. This makes no new version. While they are off, those found earlier are not shown.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CounterexampleSetting"}
            example: {enabled: true}
      responses:
        "200": {description: The setting as it now is., content: *counterexampleSetting}
components:
  schemas:
    Counterexample:
      type: object
      required: [status, input, expected, actual, explanation, verdict, mistake, hint, tried, minimal]
      properties:
        status: {type: string, description: "`searching`, also before the verdict; `found`; or `none`."}
        input: {description: An object by parameter name. Null unless found., nullable: true, x-go-type: json.RawMessage}
        expected: {description: The reference's answer. Null unless found., nullable: true, x-go-type: json.RawMessage}
        actual: {description: "What the program returned, as in a test's result. Null if it returned nothing.", nullable: true, x-go-type: json.RawMessage}
        explanation: {type: string, description: "Once found, why the expected value is right, as plain text. With `none`, why there is none."}
        verdict:
          allOf: [{$ref: "#/components/schemas/Verdict"}]
          nullable: true
          description: On this input, which need not be the submission's.
        stderr: {type: string}
        mistake: {type: string, nullable: true, description: Identifies the known mistake that the program behaves like.}
        hint: {type: string, nullable: true, description: "That mistake in words. It may be set with `none`, too."}
        tried: {type: integer, description: "How many inputs the program was run on, shrinking included."}
        minimal: {type: boolean, description: True if shrinking ran to its end.}
        fault: {type: string, description: "Why the search failed, for instructors."}
    CounterexampleSetting:
      type: object
      properties:
        enabled: {type: boolean, description: Must be given., x-go-type-skip-optional-pointer: false}

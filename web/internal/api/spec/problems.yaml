tags:
  - name: Problems
    description: A problem is a statement, a typed signature and tests. Any change to it makes a new version.
paths:
  /problems:
    get:
      operationId: listProblems
      summary: List problems
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of problems, in order of slug.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ProblemList"}
  /problems/{slug}:
    parameters:
      - $ref: "#/components/parameters/Slug"
    get:
      operationId: getProblem
      summary: Get a problem
      responses:
        "200":
          description: The problem's current version.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Problem"}
  /problems/{slug}/statistics:
    parameters:
      - $ref: "#/components/parameters/Slug"
    get:
      operationId: getProblemStatistics
      summary: Get a problem's pass rate
      description: For instructors.
      responses:
        "200":
          description: Counts of students' submissions, over all versions.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Statistics"}
components:
  parameters:
    Slug:
      name: slug
      in: path
      required: true
      description: The problem.
      schema: {type: string, example: predict-the-winner}
  schemas:
    Problem:
      type: object
      required: [slug, title, summary, version, statement, signature, samples, starters, limits, groups]
      properties:
        slug: {type: string}
        title: {type: string}
        summary: {type: string, description: One line.}
        version: {type: integer}
        tolerance: {type: number, format: double, description: How far a float may lie from the expected one.}
        statement: {type: string, description: Markdown.}
        signature: {$ref: "#/components/schemas/Signature"}
        samples: {type: array, items: {$ref: "#/components/schemas/Sample"}}
        starters:
          type: object
          description: Starter code by language, for every language that Gavel knows.
          additionalProperties: {type: string}
        limits:
          type: object
          description: The limits on one test, by language.
          additionalProperties: {$ref: "#/components/schemas/Limits"}
        groups:
          type: array
          description: Empty where code is judged pass or fail.
          items: {$ref: "#/components/schemas/Group"}
    Limits:
      type: object
      required: [time_ms, memory_mb]
      properties:
        time_ms: {type: integer, description: CPU time.}
        memory_mb: {type: integer}
    ProblemList:
      x-list-of: Problem
    Sample:
      type: object
      required: [input, expected]
      properties:
        input: {$ref: "#/components/schemas/Input"}
        expected: {$ref: "#/components/schemas/Value"}
    Signature:
      type: object
      x-go-type: json.RawMessage
      required: [name, params, returns]
      properties:
        name: {type: string}
        params: {type: array, items: {$ref: "#/components/schemas/Param"}}
        aliases: {type: array, items: {type: string}, description: Other names that a solution may use.}
        relations: {type: array, items: {type: string}, description: "Constraints between parameters, such as `k <= n`."}
        returns: {type: string, description: "A type, as for a parameter."}
    Param:
      type: object
      x-go-type: json.RawMessage
      required: [name, type]
      properties:
        name: {type: string}
        type: {type: string, description: "Such as `int`, `float`, `bool` or `int[]`."}
        min: {type: number, description: "The least value, or the least of each element."}
        max: {type: number}
        min_length: {type: integer}
        max_length: {type: integer}
    Statistics:
      type: object
      required: [submissions, accepted, pass_rate, students, solvers]
      properties:
        submissions: {type: integer}
        accepted: {type: integer}
        pass_rate: {type: number, format: double, nullable: true, description: "Accepted over submissions, from 0 to 1. Null before the first."}
        students: {type: integer, description: How many have submitted.}
        solvers: {type: integer, description: How many of them have been accepted.}

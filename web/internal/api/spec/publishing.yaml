tags:
  - name: Publishing
    description: |
      Publishing is a check: the inputs are valid, the accepted solutions agree, each wrong one fails as declared, and
      no constant answer passes.
paths:
  /problems/{slug}/publish:
    parameters:
      - $ref: "#/components/parameters/Slug"
    post:
      operationId: publishProblem
      summary: Check and publish the latest version
      description: |
        For the owner or an administrator. Without `wait` it waits 30 seconds. A failed check gives 422 with each cause
        and its input. `Location` leads to the whole report.
      parameters:
        - $ref: "#/components/parameters/Wait"
      responses:
        "200":
          description: Published.
          content: &publication
            application/json:
              schema: {$ref: "#/components/schemas/Publication"}
        "202": {description: "The check goes on, and publishes if it passes.", content: *publication}
        "409": {$ref: "#/components/responses/Conflict"}
  /problems/{slug}/publications/{id}:
    parameters:
      - $ref: "#/components/parameters/Slug"
      - $ref: "#/components/parameters/ID"
    get:
      operationId: getPublication
      summary: Get a publishing check
      parameters:
        - $ref: "#/components/parameters/Wait"
      responses:
        "200": {description: "It is over: see `published`.", content: *publication}
        "202": {description: It goes on., content: *publication}
components:
  schemas:
    Publication:
      type: object
      required: [id, slug, version, created_at, status, published, checks, skipped]
      properties:
        id: {type: string, format: uuid}
        slug: {type: string}
        version: {type: integer, description: "The one published, or else the one checked."}
        created_at: {type: string, format: date-time}
        status: {$ref: "#/components/schemas/Status"}
        queue_position: {type: integer}
        done: {type: integer, description: Steps of a running check.}
        total: {type: integer}
        published: {type: boolean}
        checks: {type: array, items: {$ref: "#/components/schemas/PublicationCheck"}}
        skipped: {type: array, items: {$ref: "#/components/schemas/Skipped"}, description: What an import left out.}
        files: {type: array, items: {$ref: "#/components/schemas/TakenFile"}, description: What the import of an assignment's folder took each file for.}
        unchanged: {type: boolean, description: True in the answer to an import that made no new version.}
        suggested_time_ms: {type: integer, description: A time limit that leaves the accepted solutions room.}
    PublicationCheck:
      type: object
      required: [name, level, message]
      properties:
        name: {type: string}
        level: {type: string, description: "`passed`, `warning` or `failed`."}
        message: {type: string}
        input: {type: string, description: The input that shows it.}

tags:
  - name: Languages
    description: A language is offered once it has proven itself on a running worker.
paths:
  /languages:
    get:
      operationId: listLanguages
      summary: List the languages that code can be judged in
      description: While a worker is still preparing some, the response is held for up to 30 seconds, or as long as `wait` says.
      parameters:
        - $ref: "#/components/parameters/Wait"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: The languages.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/LanguageList"}
components:
  schemas:
    LanguageList:
      type: object
      required: [items, next, others]
      properties:
        items: {type: array, description: Those that are offered., items: {$ref: "#/components/schemas/Language"}}
        next: {type: string, nullable: true, description: The cursor of the next page.}
        others: {type: array, description: The rest of those that Gavel knows., items: {$ref: "#/components/schemas/Language"}}
        judging_off: {type: string, description: "Why no code can be judged, if that is so."}
        remedy: {type: string, description: What the operator can do about that.}
    Language:
      type: object
      required: [id, name, version, extensions, functions, state]
      properties:
        id: {type: string}
        name: {type: string}
        version: {type: string}
        extensions: {type: array, items: {type: string}, description: "Endings of source files, the usual one first."}
        functions: {type: boolean, description: "Whether function problems take it. One that an operator has added is only for standard-input problems."}
        state:
          type: string
          description: "`offered`; `preparing` or `away` (its worker has gone), in which code waits in the queue; or `unavailable`."
        problem: {type: string, description: Why it is unavailable.}

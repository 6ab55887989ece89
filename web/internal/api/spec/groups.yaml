tags:
  - name: Groups
    description: |
      Groups give code partial scores. A group's points are earned by passing all of its tests, and a test in no group
      counts toward the last. Without groups, code scores 0 or 100.
paths:
  /problems/{slug}/groups:
    parameters:
      - $ref: "#/components/parameters/Slug"
    get:
      operationId: getGroups
      summary: Get a problem's groups
      responses:
        "200":
          description: The groups, in order.
          content: &groups
            application/json:
              schema: {$ref: "#/components/schemas/Groups"}
    put:
      operationId: setGroups
      summary: Replace a problem's groups
      description: For instructors. This makes a new version. There may be 50 groups; an empty list removes them all.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewGroups"}
            example: {groups: [{name: small, points: 30}, {name: large, points: 70}]}
      responses:
        "200": {description: The groups as they now are., content: *groups}
components:
  schemas:
    Groups:
      type: object
      required: [groups]
      properties:
        groups: {type: array, items: {$ref: "#/components/schemas/Group"}}
        unpublished: {type: boolean, description: "After a change: true if it went to the draft, so that students do not have it yet."}
    Group:
      type: object
      required: [name, points]
      properties:
        name: {type: string}
        points: {type: number, format: double}
        tests: {type: integer, description: How many count toward it. Not given inside a problem., x-go-type-skip-optional-pointer: false}
    NewGroups:
      type: object
      required: [groups]
      properties:
        groups: {type: array, items: {$ref: "#/components/schemas/NewGroup"}}
    NewGroup:
      type: object
      required: [name, points]
      properties:
        name: {type: string, maxLength: 60}
        points: {type: number, format: double, minimum: 0, description: Only their proportions matter.}
        was: {type: string, description: "Its name until now, to rename it and keep its tests."}

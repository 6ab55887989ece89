tags:
  - name: Audit log
    description: Who changed problems, results and accounts. Entries are never changed or removed.
paths:
  /audit:
    get:
      operationId: listAuditEntries
      summary: Read the audit log
      description: For instructors, newest first. Only administrators get the area `accounts`.
      parameters:
        - {name: area, in: query, description: "`problems`, `results` or `accounts`.", schema: {type: string}}
        - {name: actor, in: query, description: The username of who made the change., schema: {type: string}}
        - {name: user, in: query, description: The username of whose account or submission was changed., schema: {type: string}}
        - {name: problem, in: query, description: A problem's slug., schema: {type: string}}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of entries.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/AuditEntryList"}
components:
  schemas:
    AuditEntry:
      type: object
      required: [id, at, actor, area, action, summary]
      properties:
        id: {type: integer, format: int64}
        at: {type: string, format: date-time}
        actor: {type: string, nullable: true, description: "A username. Null for the `gavel` command, and for a release's built-in problems."}
        area: {type: string}
        action: {type: string, description: "Such as `version_added`, `rejudge_applied` or `role_changed`."}
        summary: {type: string, description: "What changed, for people."}
        user: {type: string}
        problem: {type: string}
        submission: {type: string, format: uuid, x-go-type-skip-optional-pointer: false}
        rejudge: {type: string, format: uuid, x-go-type-skip-optional-pointer: false}
    AuditEntryList:
      x-list-of: AuditEntry

tags:
  - name: Webhooks
    description: |
      A webhook is told of the verdicts and changed verdicts that its owner may see, signed by the Standard Webhooks scheme.
      Instructors manage their own, and administrators anyone's.
paths:
  /webhooks:
    post:
      operationId: createWebhook
      summary: Create a webhook
      description: Private and loopback addresses are refused unless the operator allows them. A token needs the scopes `read` and `manage`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewWebhook"}
            example: {url: "https://lms.example.edu/gavel"}
      responses:
        "201":
          description: The webhook. Only this response holds its secret.
          content: &webhook
            application/json:
              schema: {$ref: "#/components/schemas/Webhook"}
        "409": {$ref: "#/components/responses/Conflict"}
    get:
      operationId: listWebhooks
      summary: List webhooks
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of webhooks, oldest first.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/WebhookList"}
  /webhooks/{id}:
    parameters:
      - $ref: "#/components/parameters/ID"
    get:
      operationId: getWebhook
      summary: Read a webhook
      responses:
        "200": {description: The webhook., content: *webhook}
    patch:
      operationId: updateWebhook
      summary: Pause or resume a webhook
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/WebhookChange"}
            example: {paused: true}
      responses:
        "200": {description: The webhook., content: *webhook}
    delete:
      operationId: deleteWebhook
      summary: Delete a webhook
      responses:
        "204": {description: "Deleted, with its log and its unsent events."}
  /webhooks/{id}/rotate-secret:
    parameters:
      - $ref: "#/components/parameters/ID"
    post:
      operationId: rotateWebhookSecret
      summary: Give a webhook a new secret
      description: During the overlap each event is signed with the earlier secrets too, so the receiver can change over at any time in it.
      parameters:
        - name: overlap_hours
          in: query
          description: How long the earlier secrets go on signing, at most. With 0 they end at once.
          schema: {type: integer, minimum: 0, maximum: 720, default: 24}
          x-go-type-skip-optional-pointer: false
      responses:
        "200": {description: The webhook. Only this response holds its new secret., content: *webhook}
        "409": {$ref: "#/components/responses/Conflict"}
  /webhooks/{id}/test:
    parameters:
      - $ref: "#/components/parameters/ID"
    post:
      operationId: testWebhook
      summary: Send a test event
      responses:
        "202":
          description: An event of the type `webhook.test` is on its way.
          content: &queued
            application/json:
              schema: {$ref: "#/components/schemas/QueuedDelivery"}
  /webhooks/{id}/deliveries:
    parameters:
      - $ref: "#/components/parameters/ID"
    get:
      operationId: listDeliveries
      summary: Read a webhook's delivery log
      parameters:
        - {name: state, in: query, schema: {$ref: "#/components/schemas/DeliveryState"}}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of deliveries, newest first. Each is kept for 30 days after its last attempt.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/DeliveryList"}
  /webhooks/{id}/deliveries/{event}/redeliver:
    parameters:
      - $ref: "#/components/parameters/ID"
      - {name: event, in: path, required: true, schema: {type: string, format: uuid}}
    post:
      operationId: redeliver
      summary: Send an event again
      responses:
        "202": {description: "It is on its way under the same ID, with a fresh round of retries.", content: *queued}
components:
  schemas:
    NewWebhook:
      type: object
      required: [url]
      properties:
        url: {type: string, description: "Where events are posted, by `http` or `https`."}
    WebhookChange:
      type: object
      properties:
        paused: {type: boolean, description: Events of a paused webhook wait until it is resumed., x-go-type-skip-optional-pointer: false}
    Webhook:
      type: object
      required: [id, owner, url, paused, gone, locked, held_until, overlap_until, created_at]
      properties:
        id: {type: string, format: uuid}
        secret: {type: string, description: "The key that signs its events, given only on creation and rotation."}
        owner: {type: string}
        url: {type: string}
        paused: {type: boolean}
        gone: {type: boolean, description: It was paused because its receiver answered 410.}
        locked: {type: boolean, description: "The server lacks the key that opens its secret, so its events wait."}
        held_until: {type: string, format: date-time, nullable: true, description: Its receiver has asked to get nothing before then.}
        overlap_until: {type: string, format: date-time, nullable: true, description: An earlier secret signs too until then.}
        created_at: {type: string, format: date-time}
    WebhookList:
      x-list-of: Webhook
    QueuedDelivery:
      type: object
      required: [id]
      properties:
        id: {type: string, format: uuid, description: The event's ID.}
    DeliveryState:
      type: string
      enum: [pending, delivered, failed]
      x-enum-varnames: [DeliveryPending, DeliveryDelivered, DeliveryFailed]
    Delivery:
      type: object
      required: [id, type, timestamp, data, state, next_attempt_at, attempts]
      properties:
        id: {type: string, format: uuid, description: "The event's ID, sent as the header `webhook-id`."}
        type: {type: string, description: "`submission.judged`, `submission.verdict_changed` or `webhook.test`."}
        timestamp: {type: string, format: date-time, description: When it happened.}
        data: {type: object, description: "With `type` and `timestamp`, the body that is sent.", x-go-type: json.RawMessage}
        state: {$ref: "#/components/schemas/DeliveryState"}
        next_attempt_at: {type: string, format: date-time, nullable: true}
        attempts: {type: array, description: Oldest first., items: {$ref: "#/components/schemas/DeliveryAttempt"}}
    DeliveryAttempt:
      type: object
      required: [at, duration_ms, status, error]
      properties:
        at: {type: string, format: date-time}
        duration_ms: {type: integer}
        status: {type: integer, nullable: true, description: The receiver's HTTP status.}
        error: {type: string, nullable: true, description: Why there was no status.}
    DeliveryList:
      x-list-of: Delivery

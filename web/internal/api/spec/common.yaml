openapi: 3.0.3
info:
  title: Gavel API
  version: "1"
  description: |
    Send JSON, with `Authorization: Bearer TOKEN`. Cookies are never read. The body's `Content-Type` does not matter.
    In the examples, `$GAVEL` is the server's address.

    An **input** is an object by parameter name, `{"nums": [1,5,2]}`, or a string as people type it,
    `"nums = [1,5,2]"`. Responses use the object, with parameters in the signature's order.

    A **list** is `{"items": […], "next": cursor}`. Pass `next` as `?cursor=` until it is null.

    An **error** is an RFC 9457 document whose `detail` names the cause. A field or query parameter that the route does
    not know is an error, so a misspelling is never dropped. A body may hold 1 MiB unless its route says otherwise.
    Responses may gain fields in later releases.
servers:
  - url: /api/v1
security:
  - bearer: []
components:
  securitySchemes:
    bearer: {type: http, scheme: bearer}
  parameters:
    Limit:
      name: limit
      in: query
      description: The most items in one page, by default 100.
      schema: {type: integer, minimum: 1, maximum: 500}
    Cursor:
      name: cursor
      in: query
      description: The `next` of the page before.
      schema: {type: string}
    Wait:
      name: wait
      in: query
      description: Seconds to hold the response until the work is done. More than 60 counts as 60.
      schema: {type: number, format: double, minimum: 0}
    DryRun:
      name: dry_run
      in: query
      description: Check and compute, but store nothing.
      schema: {type: boolean}
    ID:
      name: id
      in: path
      required: true
      schema: {type: string, format: uuid}
  responses:
    Unauthorized:
      description: The token is missing, unknown, expired or revoked.
      content: &error
        application/problem+json:
          schema: {$ref: "#/components/schemas/Error"}
    Forbidden:
      description: The user's role or the token's scopes do not allow this.
      content: *error
    NotFound:
      description: There is no such thing, or it is another student's.
      content: *error
    Conflict:
      description: The request contradicts what is stored.
      content: *error
    TooLarge:
      description: The body is over the route's limit.
      content: *error
    Invalid:
      description: The body or a parameter is malformed or invalid. Nothing was stored.
      content: *error
    TooFrequent:
      description: Too many requests. `Retry-After` gives the seconds to wait.
      headers:
        Retry-After:
          required: true
          schema: {type: integer, minimum: 1}
      content: *error
    Failed:
      description: A fault of the server. Its log has the cause.
      content: *error
    Unavailable:
      description: The request took too long and was given up. Try again.
      content: *error
  schemas:
    Error:
      type: object
      description: An RFC 9457 problem document.
      required: [type, title, status, detail]
      properties:
        type: {type: string, description: "Always `about:blank`: the status tells the kind."}
        title: {type: string, description: The name of the status.}
        status: {type: integer}
        detail: {type: string, description: "The cause, for people."}
        errors:
          type: array
          description: Each fault that has a place in the request.
          items: {$ref: "#/components/schemas/Fault"}
    Fault:
      type: object
      required: [detail]
      properties:
        line: {type: integer, description: "The line or row of a file, from 1."}
        field: {type: string, description: The field or parameter.}
        detail: {type: string}
    File:
      type: object
      description: |
        One file of a program, with either `content` or `content_base64`. A program has up to 200 files, of 256 KiB each
        and 1 MiB together. No two paths may differ only in case or in Unicode form.
      required: [path]
      properties:
        path: {type: string, description: "Relative, with `/` between folders, such as `util/stack.py`. Up to 200 bytes and 16 folders."}
        content: {type: string, description: The file's text., x-go-type-skip-optional-pointer: false}
        content_base64: {type: string, format: byte, description: "The file's exact bytes. A response uses it for a file that is not UTF-8 text."}
    Input:
      description: |
        An object by parameter name. A request may also give it as typed text: `"nums = [1,5,2]"`.
        A standard-input problem's is a string, the text itself. In a response, a long or binary text is an
        object in its place: `head` is its start, `size` its length in bytes, and `sha256` its hash.
      x-go-type: json.RawMessage
    Value:
      description: 'A JSON value of the type that the problem returns. A request may also give it as typed text: `"yes"`, `"3/5"`. A standard-input problem''s is a text, as for an input.'
      x-go-type: json.RawMessage

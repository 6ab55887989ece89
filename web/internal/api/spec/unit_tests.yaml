tags:
  - name: Starter and test files
    description: Any problem may have starter files. A unit-test problem also has test files, which are hidden unless they are marked visible.
paths:
  /problems/{slug}/starter.zip:
    parameters:
      - $ref: "#/components/parameters/Slug"
    get:
      operationId: getStarter
      summary: Download the starter files and the visible test files
      description: For whoever may read the problem. An exam withholds the files that hold tests.
      parameters:
        - &version {name: version, in: query, description: One that an assignment of yours pins. By default the current one., schema: {type: integer, minimum: 1}}
      responses:
        "200":
          description: The files, at their paths.
          content:
            application/zip:
              schema: {type: string, format: binary}
  /problems/{slug}/test-files:
    parameters:
      - $ref: "#/components/parameters/Slug"
    get:
      operationId: getSuiteFile
      summary: Download one of a unit-test problem's files
      description: Only the problem's staff get a hidden one.
      parameters:
        - {name: path, in: query, description: "The file's, as in `unit_tests.files`.", schema: {type: string, example: test_basic.py}}
        - *version
      responses:
        "200":
          description: Its bytes.
          content:
            "*/*": {}
components:
  schemas:
    UnitTests:
      type: object
      description: |
        The instructor's own test files, which grade a unit-test problem. Publishing finds the tests in them by running the
        reference solution.
      x-go-type-skip-optional-pointer: false
      properties:
        language: {type: string, description: "By default the first solution's, or else the framework's."}
        framework:
          type: string
          description: |
            `unittest`, `pytest`, `doctest`, `junit`, `catch2`, `googletest`, `go`, `node`, `jest`, `cargo`, `gradescope` or
            `classroom`. If you leave it out, it is recognised from the files.
        recognised_as: {type: string, description: "In a response, the framework if it was recognised. While `framework` is sent back equal to this, each edit recognises it anew."}
        environment: {type: string, description: "A set of libraries that `gavel doctor` lists."}
        files: {type: array, items: {$ref: "#/components/schemas/SuiteFile"}, description: "The tests and all that they need beside a solution: up to 1,000 files, of 64 MiB together."}
        run_skipped: {type: boolean, description: Also runs the tests that are marked as disabled.}
        options: {type: array, items: {type: string}, description: Given to the compiler.}
    SuiteFile:
      type: object
      description: |
        A request gives `content`, `content_base64` or `sha256`. A response gives a file of more than 128 KiB by its
        `sha256` and `size`, and `/problems/{slug}/test-files` has its bytes.
      required: [path]
      properties:
        path: {type: string}
        content: {type: string, x-go-type-skip-optional-pointer: false}
        content_base64: {type: string, format: byte}
        sha256: {type: string, description: Keeps a large file that the problem has already. Content that is given takes its place.}
        size: {type: integer, format: int64, description: In bytes. A request's is ignored.}
        visible: {type: boolean, description: "Students can read the file, and its tests start out visible. By default false."}
    SourceLine:
      type: object
      required: [file, line, text]
      properties:
        file: {type: string}
        line: {type: integer}
        text: {type: string}

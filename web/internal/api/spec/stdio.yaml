components:
  schemas:
    Stdio:
      type: object
      description: |
        How a standard-input problem is judged. An edit that leaves it out changes none of it. What else a package
        brought, such as its groups, included files and images, always stays.
      x-go-type-skip-optional-pointer: false
      properties:
        compare:
          type: string
          x-go-type: string
          enum: [lines, tokens]
          description: |
            How an output is held against the answer, unless there is an output validator. `lines` forgives only line ends
            and trailing space, and is the default of a new problem. `tokens` ignores case and spacing, as packages do.
            An edit that leaves it out keeps it.
        validator_flags:
          type: array
          description: "Given to the output validator on every test. The default one takes, for example, `float_tolerance` and `1e-6`."
          items: {type: string}
        output_validators: {type: array, items: {$ref: "#/components/schemas/AuthorProgram"}, description: "Programs that read the output on standard input, and are called as in a package."}
        input_validators: {type: array, items: {$ref: "#/components/schemas/AuthorProgram"}}
        interactive: {type: boolean, description: Programs talk to the one output validator.}
        languages: {type: array, items: {type: string}, description: Those allowed. By default all.}

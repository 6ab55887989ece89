components:
  schemas:
    Stdio:
      type: object
      description: |
        How a standard-input problem is judged. An edit that leaves it out changes none of it. What else a package
        brought, such as its groups, included files and images, always stays.
      x-go-type-skip-optional-pointer: false
      properties:
        compare: {$ref: "#/components/schemas/OutputRule"}
        ignore_prompts:
          type: boolean
          description: |
            What a program leaves on an unfinished line when it waits for input is not compared, in the reference or a
            submission. Programs then get their input a line at a time, as at a terminal.
        validator_flags:
          type: array
          description: "Given to the output validator on every test. The default one takes, for example, `float_tolerance` and `1e-6`."
          items: {type: string}
        output_validators: {type: array, items: {$ref: "#/components/schemas/AuthorProgram"}, description: "Programs that read the output on standard input, and are called as in a package."}
        input_validators: {type: array, items: {$ref: "#/components/schemas/AuthorProgram"}}
        interactive: {type: boolean, description: Programs talk to the one output validator.}
        languages: {type: array, items: {type: string}, description: Those allowed. By default all.}
    OutputRule:
      type: string
      x-go-type: string
      enum: [exact, lines, tokens, numbers, contains, pattern]
      description: |
        How an output is held against the answer, unless there is an output validator. `exact` forgives nothing. `lines`
        forgives only line ends and trailing space, and is the default of a new problem. `tokens` ignores case and spacing,
        as packages do. `numbers` compares only the numbers. With `contains`, the output must hold each of the answer's lines
        in order, and with `pattern` the answer is a regular expression (RE2) that must be found in it.
        An edit that leaves it out keeps it, and a test without one has the problem's.

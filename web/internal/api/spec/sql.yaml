components:
  schemas:
    SQL:
      type: object
      description: |
        How a SQL problem is judged. A test's `input` is the statements that fill the tables, and its `expected` is the
        reference's rows as the text of a table. Solutions and submissions have the language `sql`.
      x-go-type-skip-optional-pointer: false
      properties:
        schema: {type: string, description: "The statements that create the tables, in at most 256 KiB. Students see them."}
        ordered: {type: boolean, description: Whether the order of rows counts. Rows that the reference leaves tied may come in any order.}

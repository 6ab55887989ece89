components:
  schemas:
    SQL:
      type: object
      description: How a SQL problem is judged.
      x-go-type-skip-optional-pointer: false
      properties:
        schema: {type: string, description: The statements that create the tables.}
        ordered: {type: boolean, description: Whether the order of rows counts.}

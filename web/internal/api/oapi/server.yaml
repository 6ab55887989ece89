# The output path is relative to ../spec, where go generate runs.
package: oapi
output: ../oapi/server.gen.go
generate:
  models: true
  echo-server: true
compatibility:
  always-prefix-enum-values: true
output-options:
  skip-prune: true # no route names the data of events
  name-normalizer: ToCamelCaseWithInitialisms
  prefer-skip-optional-pointer: true
  prefer-skip-optional-pointer-with-omitzero: true

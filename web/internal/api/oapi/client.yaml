# The output path is relative to ../spec, where go generate runs.
# Optional values are pointers here: otherwise the client would send their zeros, such as limit=0.
package: apiclient
output: ../../../../cmd/internal/apiclient/client.gen.go
generate:
  models: true
  client: true
compatibility:
  always-prefix-enum-values: true
output-options:
  skip-prune: true # no route names the data of events
  name-normalizer: ToCamelCaseWithInitialisms
  include-operation-ids: # those that the commands and their tests call
    - createSubmission
    - getProblem
    - getPublication
    - getStarter
    - importProblem
    - listLanguages
    - listSubmissions
    - streamSubmissionEvents

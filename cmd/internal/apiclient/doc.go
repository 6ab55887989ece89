// Package apiclient calls a Gavel server. It is generated from the OpenAPI
// document, and internal because generated names change with the generator:
// other programs are promised the document, not this package.
package apiclient

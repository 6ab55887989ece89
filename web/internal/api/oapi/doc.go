// Package oapi holds the types and the server interface that are generated from the OpenAPI document.
package oapi

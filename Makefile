VERSION   ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
PLATFORMS ?= $(shell go env GOOS)/$(shell go env GOARCH)
STAMP      = -X main.version=$(VERSION)
NODE_MODULES = web/assets/node_modules/.package-lock.json

.PHONY: build run test lint generate dist clean help

build: ## Build bin/gavel
	go build -ldflags '$(STAMP)' -o bin/gavel ./cmd/gavel

run: ## Install what is missing, build and serve; flags go in ARGS
	@.tools/setup run $(ARGS)
	@$(MAKE) --no-print-directory build
	@exec bin/gavel serve $(ARGS)

test: $(NODE_MODULES) ## Install what is missing and run every test; flags go in ARGS
	@.tools/setup test
	go test $(ARGS) ./...

# A lint cache shared between clones would report findings under the paths of another clone.
lint: ## Run the linters on all code
	@.tools/setup lint
	go vet ./...
	GOLANGCI_LINT_CACHE="$(CURDIR)/.cache/golangci-lint" .tools/run golangci-lint run ./...
	git ls-files -z '*.sh' .ci/run .tools/run .tools/setup .tools/dist | xargs -0 shellcheck

generate: ## Regenerate the committed code of sqlc, oapi-codegen and templ
	tools=$$(.tools/run --path templ oapi-codegen sqlc) && PATH="$$tools:$$PATH" go generate ./...

dist: ## Pack an archive into dist/ for each of PLATFORMS, such as "linux/amd64 darwin/arm64"
	.tools/dist '$(VERSION)' $(PLATFORMS)

clean: ## Remove what was built; data is never touched
	rm -rf bin dist .cache web/assets/node_modules

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "%-10s %s\n", $$1, $$2 }' Makefile

$(NODE_MODULES): web/assets/package.json web/assets/package-lock.json
	@.tools/setup assets
	cd web/assets && npm ci --no-audit --no-fund

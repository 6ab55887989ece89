package verdict

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"
)

// peer is the address of a running go-judge. A program is compiled once, and kept in its file cache.
type peer string

type peerFile struct {
	Content *string `json:"content,omitempty"`
	FileID  string  `json:"fileId,omitempty"`
	Name    string  `json:"name,omitempty"`
	Max     int     `json:"max,omitempty"`
}

type peerCommand struct {
	Args          []string            `json:"args"`
	Env           []string            `json:"env"`
	Files         []peerFile          `json:"files"`
	CPULimit      time.Duration       `json:"cpuLimit"`
	MemoryLimit   int                 `json:"memoryLimit"`
	ProcLimit     int                 `json:"procLimit"`
	CopyIn        map[string]peerFile `json:"copyIn"`
	CopyOutCached []string            `json:"copyOutCached,omitempty"`
}

type peerResult struct {
	Status  string            `json:"status"`
	Error   string            `json:"error"`
	Files   map[string]string `json:"files"`
	FileIDs map[string]string `json:"fileIds"`
}

func (p peer) compile(ctx context.Context, r recipe, source string) (compiled, error) {
	built, err := p.run(ctx, peerCommand{
		Args: r.compile, Env: r.env, CopyIn: map[string]peerFile{r.source: {Content: &source}}, CopyOutCached: r.products,
	}, "")
	products := map[string]peerFile{}
	for name, id := range built.FileIDs {
		products[name] = peerFile{FileID: id}
	}
	return compiled{
		run: func(input string) (string, error) {
			result, err := p.run(ctx, peerCommand{Args: r.run, Env: r.env, CopyIn: products}, input)
			return result.Files["stdout"], err
		},
		remove: func() {
			for _, id := range built.FileIDs {
				_, _ = p.send(ctx, http.MethodDelete, "/file/"+id, nil) // the peer drops its files when it ends
			}
		},
	}, err
}

func (p peer) run(ctx context.Context, command peerCommand, input string) (peerResult, error) {
	command.Files = []peerFile{{Content: &input}, {Name: "stdout", Max: 1 << 16}, {Name: "stderr", Max: 1 << 16}}
	command.CPULimit, command.MemoryLimit, command.ProcLimit = 30*time.Second, 1<<30, 256
	request, err := json.Marshal(map[string][]peerCommand{"cmd": {command}})
	if err != nil {
		return peerResult{}, err
	}
	answer, err := p.send(ctx, http.MethodPost, "/run", request)
	if err != nil {
		return peerResult{}, err
	}
	var results []peerResult
	if json.Unmarshal(answer, &results) != nil || len(results) != 1 {
		return peerResult{}, fmt.Errorf("%s does not answer like go-judge: %.200s", p, answer)
	}
	if result := results[0]; result.Status != "Accepted" {
		return result, fmt.Errorf("go-judge ran %s: %s: %s%s", command.Args[0], result.Status, result.Error, result.Files["stderr"])
	}
	return results[0], nil
}

func (p peer) send(ctx context.Context, method, path string, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, string(p)+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	return io.ReadAll(response.Body)
}

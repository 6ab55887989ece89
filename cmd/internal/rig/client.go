package rig

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"
)

// HTTP keeps a connection for each of many parallel callers, and uses no proxy.
var HTTP = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 1000}}

// Client calls one server's API as one user.
type Client struct{ URL, Token string }

// StatusError is an answer other than a success.
type StatusError struct {
	Status int
	Body   string
}

func (e *StatusError) Error() string { return fmt.Sprintf("status %d: %s", e.Status, e.Body) }

// Call is [Client.Request] and then [Send].
func (c Client) Call(ctx context.Context, method, path string, body, into any) error {
	request, err := c.Request(ctx, method, path, body)
	if err != nil {
		return err
	}
	return Send(request, into)
}

// Request prepares a call of a path below /api/v1. A body of bytes is sent as it is, and any other as JSON.
func (c Client) Request(ctx context.Context, method, path string, body any) (request *http.Request, err error) {
	content, raw := body.([]byte)
	if !raw && body != nil {
		if content, err = json.Marshal(body); err != nil {
			return nil, err
		}
	}
	if request, err = http.NewRequestWithContext(ctx, method, c.URL+"/api/v1"+path, bytes.NewReader(content)); err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+c.Token)
	if !raw {
		request.Header.Set("Content-Type", "application/json")
	}
	return request, nil
}

// Send decodes a successful answer, unless into is nil. Any other answer is a [StatusError].
func Send(request *http.Request, into any) error {
	response, err := HTTP.Do(request) //nolint:gosec // the addresses are those of servers that the rig started
	if err != nil {
		return err
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	switch {
	case err != nil:
	case response.StatusCode >= http.StatusMultipleChoices:
		err = &StatusError{Status: response.StatusCode, Body: string(content)}
	case into != nil:
		err = json.Unmarshal(content, into)
	}
	if err != nil {
		return fmt.Errorf("%s %s: %w", request.Method, request.URL.Path, err)
	}
	return nil
}

// AddUser has an administrator create an account, and returns its client. The password may be empty.
func (c Client) AddUser(ctx context.Context, username, role, password string) (Client, error) {
	user := map[string]string{"username": username, "role": role}
	if password != "" {
		user["password"] = password
	}
	if err := c.Call(ctx, http.MethodPost, "/users", user, nil); err != nil {
		return Client{}, err
	}
	var created struct{ Token string }
	err := c.Call(ctx, http.MethodPost, "/users/"+username+"/tokens", map[string]string{"name": "rig"}, &created)
	return Client{URL: c.URL, Token: created.Token}, err
}

// AwaitLanguages returns once some worker has proven each of the languages.
func (c Client) AwaitLanguages(ctx context.Context, ids ...string) error {
	const patience = 10 * time.Minute
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	missing := slices.Clone(ids)
	for {
		var languages struct {
			Items []struct{ ID string }
		}
		if err := c.Call(ctx, http.MethodGet, "/languages", nil, &languages); err != nil {
			return fmt.Errorf("wait for the languages %v: %w", missing, err)
		}
		for _, language := range languages.Items {
			missing = slices.DeleteFunc(missing, func(id string) bool { return id == language.ID })
		}
		if len(missing) == 0 {
			return nil
		}
		time.Sleep(50 * time.Millisecond)
	}
}

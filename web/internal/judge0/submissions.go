package judge0

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"gavel/web/internal/app/executions"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

const (
	maxWait        = 150 * time.Second // within the server's time-out for an answer
	defaultPerPage = 20
	maxPerPage     = 500
)

func (s server) start(c echo.Context, client executions.Client, items ...any) ([]executions.Receipt, error) {
	drafts := paging.Map(items, func(item any) executions.Draft {
		return readDraft(asObject(item), isOn(c, "base64_encoded"), s.app.Executions.Caps.Defaults())
	})
	return s.app.Executions.Start(c.Request().Context(), client, drafts)
}

func (s server) create(c echo.Context, client executions.Client) error {
	params, err := readParams(c)
	if err != nil {
		return err
	}
	// Rails reads these from the body too, and some clients put them there.
	for _, flag := range []string{"wait", "base64_encoded", "fields"} {
		if value, ok := params[flag].(string); ok {
			c.QueryParams().Set(flag, value)
		}
	}
	var v view
	if isOn(c, "wait") {
		if v, err = s.readView(c, client); err != nil {
			return err
		}
	}
	receipts, err := s.start(c, client, params)
	if err != nil {
		return err
	}
	token, faults := receipts[0].Token, receipts[0].Faults
	if len(faults) > 0 {
		return c.JSON(http.StatusUnprocessableEntity, faultsByField(faults))
	}
	if !isOn(c, "wait") {
		return c.JSON(http.StatusCreated, object{"token": token})
	}
	execution, err := s.app.Executions.Get(c.Request().Context(), client, token, maxWait)
	if err != nil {
		return err
	}
	shown, ok := v.show(execution)
	if !ok {
		shown = object{"token": token, "error": notUTF8("this submission")}
	}
	if execution.FinishedAt == nil {
		shown["token"] = token // whatever the fields, so that the client can go on polling
	}
	return c.JSON(http.StatusCreated, shown)
}

func checkBatchSize(size int) error {
	switch {
	case size == 0:
		return badRequestError("there should be at least one submission in a batch")
	case size > executions.MaxBatch:
		return badRequestError(fmt.Sprintf("number of submissions in a batch should be less than or equal to %d", executions.MaxBatch))
	}
	return nil
}

func (s server) createBatch(c echo.Context, client executions.Client) error {
	params, err := readParams(c)
	if err != nil {
		return err
	}
	items, _ := params["submissions"].([]any)
	if err := checkBatchSize(len(items)); err != nil {
		return err
	}
	receipts, err := s.start(c, client, items...)
	if err != nil {
		return err
	}
	code, answers := http.StatusUnprocessableEntity, make([]any, len(receipts))
	for i, receipt := range receipts {
		if answers[i] = faultsByField(receipt.Faults); len(receipt.Faults) == 0 {
			code, answers[i] = http.StatusCreated, object{"token": receipt.Token}
		}
	}
	return c.JSON(code, answers)
}

// parseToken gives the nil UUID, which names nothing, for what is not a token.
func parseToken(text string) uuid.UUID {
	token, err := uuid.Parse(text)
	if err != nil {
		return uuid.Nil
	}
	return token
}

func (s server) get(c echo.Context, client executions.Client) error {
	v, err := s.readView(c, client)
	if err != nil {
		return err
	}
	execution, err := s.app.Executions.Get(c.Request().Context(), client, parseToken(c.Param("token")), 0)
	if err != nil {
		return err
	}
	shown, ok := v.show(execution)
	if !ok {
		return notUTF8("this submission")
	}
	return c.JSON(http.StatusOK, shown)
}

func (s server) getBatch(c echo.Context, client executions.Client) error {
	tokens := paging.Map(splitList(cmp.Or(c.Request().Header.Get("Tokens"), c.QueryParam("tokens"))), parseToken)
	v, err := s.readView(c, client)
	if err := cmp.Or(checkBatchSize(len(tokens)), err); err != nil {
		return err
	}
	found, err := s.app.Executions.Find(c.Request().Context(), client, tokens)
	if err != nil {
		return err
	}
	shown, err := v.showAll(found)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, object{"submissions": shown})
}

func (s server) list(c echo.Context, client executions.Client) error {
	page, pageErr := readCount(c, "page", 1)
	perPage, perPageErr := readCount(c, "per_page", defaultPerPage)
	v, err := s.readView(c, client)
	if err := cmp.Or(pageErr, perPageErr, err); err != nil {
		return err
	}
	perPage = min(perPage, maxPerPage)
	found, total, err := s.app.Executions.List(c.Request().Context(), client, (page-1)*perPage, perPage)
	if err != nil {
		return err
	}
	shown, err := v.showAll(found)
	if err != nil {
		return err
	}
	pages := max((int64(total)+perPage-1)/perPage, 1)
	return c.JSON(http.StatusOK, object{"submissions": shown, "meta": object{
		"current_page": page, "next_page": when(page < pages, page+1), "prev_page": when(page > 1, page-1),
		"total_pages": pages, "total_count": total,
	}})
}

func readCount(c echo.Context, name string, usual int64) (int64, error) {
	text := c.QueryParam(name)
	if text == "" {
		return usual, nil
	}
	count, err := strconv.ParseInt(text, 10, 32)
	if err != nil || count < 1 {
		return 0, badRequestError(fmt.Sprintf("invalid %s: %.20s", name, text))
	}
	return count, nil
}

func (s server) delete(c echo.Context, client executions.Client) error {
	v, err := s.readView(c, client)
	if err != nil {
		return err
	}
	execution, err := s.app.Executions.Delete(c.Request().Context(), client, parseToken(c.Param("token")))
	if err != nil && fault.From(err).Code == fault.Conflict {
		status, _ := statusOf(execution)
		return badRequestError(fmt.Sprintf("submission cannot be deleted because its status is %d (%s)", status, status))
	}
	if err != nil {
		return err
	}
	v.encoded = true
	shown, _ := v.show(execution)
	return c.JSON(http.StatusOK, shown)
}

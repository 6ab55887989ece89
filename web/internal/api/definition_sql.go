package api

import (
	"gavel/problems"
	"gavel/web/internal/api/oapi"
)

func sqlOf(body *oapi.SQL) *problems.SQL {
	if body == nil {
		return nil
	}
	return &problems.SQL{Schema: body.Schema, Ordered: body.Ordered}
}

func sqlJSON(sql *problems.SQL) *oapi.SQL {
	if sql == nil {
		return nil
	}
	return &oapi.SQL{Schema: sql.Schema, Ordered: sql.Ordered}
}

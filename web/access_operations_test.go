package web_test

func init() { areas = append(areas, operationsArea) }

func operationsArea(*fixture) []step {
	return []step{
		{"GET /metrics", "", adminOnly(200)},
		{"GET /workers", "", adminOnly(200)},
	}
}

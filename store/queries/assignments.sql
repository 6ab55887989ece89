-- name: CreateAssignment :exec
INSERT INTO assignments (id, course_id, slug, title, opens_at, due_at, late_percent_per_day, late_max_days,
                         max_attempts, languages, keep, exam)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12);

-- name: AssignProblem :exec
INSERT INTO assignment_problems (assignment_id, problem_id, problem_version, position, hundredths, sheet_questions)
VALUES ($1, $2, $3, $4, $5, $6);

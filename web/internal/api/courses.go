package api

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/courses"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/paging"
)

func (s server) CreateCourse(c echo.Context) error {
	body, err := readJSON[oapi.NewCourse](c)
	if err != nil {
		return err
	}
	course, err := s.app.Courses.Create(ctx(c), actor(c), courses.NewCourse{Slug: body.Slug, Title: body.Title, TimeZone: body.TimeZone})
	return createdCourse(c, course, err)
}

func (s server) ListCourses(c echo.Context, params oapi.ListCoursesParams) error {
	page, err := s.app.Courses.List(ctx(c), actor(c), paging.Request(params))
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, oapi.CourseList{Items: paging.Map(page.Items, courseJSON), Next: orNull(page.Next)})
}

func (s server) GetCourse(c echo.Context, slug string) error {
	course, err := s.app.Courses.Get(ctx(c), actor(c), slug, enrolment.Student)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, courseJSON(course))
}

func (s server) UpdateCourse(c echo.Context, slug string, params oapi.UpdateCourseParams) error {
	body, err := readJSON[oapi.CourseChange](c)
	if err != nil {
		return err
	}
	preview := effectPreview{dryRun: params.DryRun}
	course, err := s.app.Courses.Update(ctx(c), actor(c), slug, courses.Change{Title: body.Title, TimeZone: body.TimeZone, Review: preview.review})
	if err = preview.failure(err); err != nil {
		return err
	}
	answer := courseJSON(course)
	answer.Effect = preview.json()
	return c.JSON(http.StatusOK, answer)
}

func (s server) AcceptCourse(c echo.Context, slug string) error { return s.setAccepted(c, slug, true) }

func (s server) WithdrawAcceptance(c echo.Context, slug string) error {
	return s.setAccepted(c, slug, false)
}

func (s server) setAccepted(c echo.Context, slug string, accepted bool) error {
	if err := s.app.Courses.SetAccepted(ctx(c), actor(c), slug, accepted); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

func (s server) RenewJoinCode(c echo.Context, slug string) error {
	course, err := s.app.Courses.RenewJoinCode(ctx(c), actor(c), slug)
	return createdCourse(c, course, err)
}

func (s server) RemoveJoinCode(c echo.Context, slug string) error {
	if _, err := s.app.Courses.RemoveJoinCode(ctx(c), actor(c), slug); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

func (s server) JoinCourse(c echo.Context) error {
	body, err := readJSON[oapi.NewEnrolment](c)
	if err != nil {
		return err
	}
	course, err := s.app.Courses.Join(ctx(c), actor(c), c.RealIP(), body.Code)
	return createdCourse(c, course, err)
}

func createdCourse(c echo.Context, course enrolment.Course, err error) error {
	if err != nil {
		return err
	}
	return created(c, "/courses/"+course.Slug, courseJSON(course))
}

func courseJSON(course enrolment.Course) oapi.Course {
	return oapi.Course{
		Slug: course.Slug, Title: course.Title, TimeZone: course.Zone.String(),
		Role: oapi.CourseRole(course.Role), JoinCode: course.JoinCode, Unaccepted: course.Unaccepted,
	}
}

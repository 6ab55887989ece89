package api

import (
	"cmp"
	"net/http"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/courses"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/paging"
)

func (s server) ListMembers(c echo.Context, slug string, params oapi.ListMembersParams) error {
	page, err := s.app.Courses.Members(ctx(c), actor(c), slug, paging.Request(params))
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, oapi.MemberList{Items: paging.Map(page.Items, memberJSON), Next: orNull(page.Next)})
}

func (s server) SetMember(c echo.Context, slug, username string) error {
	body, err := readJSON[oapi.MemberChange](c)
	if err != nil {
		return err
	}
	member, err := s.app.Courses.SetRole(ctx(c), actor(c), slug, username, enrolment.Role(body.Role))
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, memberJSON(member))
}

func (s server) RemoveMember(c echo.Context, slug, username string) error {
	if err := s.app.Courses.Remove(ctx(c), actor(c), slug, username); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

func (s server) CreateSignInLinks(c echo.Context, slug string, params oapi.CreateSignInLinksParams) error {
	links, err := s.app.Courses.MakeLinks(ctx(c), actor(c), slug, courses.LinkRequest{Username: params.Username, Renew: params.Renew})
	if err != nil {
		return err
	}
	site := cmp.Or(s.app.PublicURL, c.Scheme()+"://"+c.Request().Host)
	if params.Format == oapi.CreateSignInLinksParamsFormatCsv {
		return c.Blob(http.StatusCreated, "text/csv; charset=utf-8", courses.LinksCSV(site, links))
	}
	return c.JSON(http.StatusCreated, oapi.SignInLinks{Items: paging.Map(links, func(link courses.SignInLink) oapi.SignInLink {
		return oapi.SignInLink{Username: link.Username, Name: link.Name, Email: link.Email, URL: site + link.Path, ExpiresAt: link.ExpiresAt}
	})})
}

func memberJSON(member courses.Member) oapi.Member {
	return oapi.Member{
		Username: member.Username, Name: member.Name, Email: member.Email, StudentID: member.StudentID, Section: member.Section,
		Role: oapi.CourseRole(member.Role), SignIn: oapi.MemberSignIn(member.SignIn), JoinedAt: member.JoinedAt, Accepted: member.Accepted,
	}
}

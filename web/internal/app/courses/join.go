package courses

import (
	"context"
	"crypto/rand"
	"strings"
	"unicode"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
)

// A code has 50 random bits. Its letters are those of base 32, which has no 0, 1 or 8 to mistake for O, I or B.
const codeLength = 10

var lookalikes = strings.NewReplacer("0", "O", "1", "I", "8", "B")

// spellCode writes a code as it is stored and shown, however it was typed.
func spellCode(typed string) string {
	code := lookalikes.Replace(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, typed))
	if letters := []rune(code); len(letters) == codeLength {
		return string(letters[:codeLength/2]) + "-" + string(letters[codeLength/2:])
	}
	return ""
}

// RenewJoinCode lets students join with a new code. An earlier one stops working.
func (s *Service) RenewJoinCode(ctx context.Context, actor access.Actor, slug string) (enrolment.Course, error) {
	return s.setJoinCode(ctx, actor, slug, new(spellCode(rand.Text()[:codeLength])), "Made a new code for joining ")
}

// RemoveJoinCode turns joining by code off.
func (s *Service) RemoveJoinCode(ctx context.Context, actor access.Actor, slug string) (enrolment.Course, error) {
	return s.setJoinCode(ctx, actor, slug, nil, "Turned off the code for joining ")
}

func (s *Service) setJoinCode(ctx context.Context, actor access.Actor, slug string, code *string, summary string) (enrolment.Course, error) {
	return s.edit(ctx, actor, slug, func(q *store.Queries, course enrolment.Course) error {
		if err := q.SetJoinCode(ctx, store.SetJoinCodeParams{ID: course.ID, JoinCode: code}); err != nil {
			return err
		}
		return record(ctx, q, actor, course.ID, uuid.Nil, "join_code_changed", summary+slug)
	})
}

// Join makes the actor a student of the course with the code. A member keeps their role. Address is the client's.
func (s *Service) Join(ctx context.Context, actor access.Actor, address, code string) (course enrolment.Course, err error) {
	if err := actor.Require(access.Student, access.Submit); err != nil {
		return course, err
	}
	if err := s.guessesByUser.Take(ctx, actor.ID.String()); err != nil {
		return course, err
	}
	if err := s.guessesByAddress.Take(ctx, address); err != nil {
		return course, err
	}
	row, err := s.store.GetCourseByJoinCode(ctx, spellCode(code))
	if store.IsNotFound(err) {
		return course, fault.Field("code", "no course has this code: check it, or ask your instructor whether it has changed")
	}
	if err != nil {
		return course, err
	}
	s.guessesByUser.Refund(ctx, actor.ID.String())
	s.guessesByAddress.Refund(ctx, address)
	err = s.store.InTx(ctx, func(q *store.Queries) error {
		joined, err := q.JoinCourse(ctx, store.JoinCourseParams{CourseID: row.ID, UserID: actor.ID})
		if err != nil {
			return err
		}
		if joined == 0 {
			return setAccepted(ctx, q, actor, row.ID, row.Slug, true)
		}
		return record(ctx, q, actor, row.ID, actor.ID, "member_joined", "Joined "+row.Slug+" by its code")
	})
	if err != nil {
		return course, err
	}
	return enrolment.Find(ctx, s.store.Queries, actor, row.Slug, enrolment.Student, access.Submit)
}

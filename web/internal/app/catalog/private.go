package catalog

import (
	"context"

	"gavel/web/internal/app/access"
)

// IsStaff reports whether the actor is an instructor of the site, or on the staff of any course.
func (s *Service) IsStaff(ctx context.Context, actor access.Actor) (bool, error) {
	if actor.Is(access.Instructor) {
		return true, nil
	}
	return s.store.IsCourseStaff(ctx, actor.ID)
}

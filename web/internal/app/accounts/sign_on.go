package accounts

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts/openid"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/throttle"
)

// SignOnLifetime is how long a browser may stay at the provider.
const SignOnLifetime = 30 * time.Minute

const maxNextLength = 2000

var (
	errNoSignOn = fault.New(fault.NotFound, "single sign-on is not set up on this site")
	errAttempt  = fault.New(fault.Invalid,
		"this sign-in has been used, has expired or was started in another browser: start again, with cookies allowed")
)

type signOn struct {
	provider *openid.Provider
	label    string
	logger   *slog.Logger
	starts   *throttle.Limit
}

// Browser is the one that goes to the provider and comes back.
type Browser struct {
	// Secret is in its cookie. It ties the provider's answer to the browser that asked.
	Secret      string
	Address     string
	RedirectURL string
}

// ProviderAnswer is what the browser brings back.
type ProviderAnswer struct {
	State, Code, Error, ErrorDescription string
}

// SignOnResult is the end of a visit to the provider: a session, or else a linked account.
type SignOnResult struct {
	Session Session
	Linked  bool
	// Next is the page that was asked for. It may be set beside an error.
	Next string
}

// EnableSignOn offers single sign-on under a label. Call it before serving.
func (s *Service) EnableSignOn(config openid.Config, label string, logger *slog.Logger) {
	s.signOn = &signOn{
		provider: openid.New(config), label: label, logger: logger,
		starts: throttle.New("sign-ins from this address", 5000, 10*time.Minute),
	}
}

// SignOnLabel is the text of the button. It is empty without single sign-on.
func (s *Service) SignOnLabel() string {
	if s.signOn == nil {
		return ""
	}
	return s.signOn.label
}

// BeginSignOn returns the provider's page to send a visitor to.
func (s *Service) BeginSignOn(ctx context.Context, browser Browser, next string) (string, error) {
	if s.signOn == nil {
		return "", errNoSignOn
	}
	if fault.CheckLine("next", next, maxNextLength) != nil {
		next = ""
	}
	return s.beginAttempt(ctx, browser, next, nil)
}

func (s *Service) beginAttempt(ctx context.Context, browser Browser, next string, linking *uuid.UUID) (string, error) {
	if err := s.signOn.starts.Take(network(browser.Address)); err != nil {
		return "", err
	}
	state := newSecret()
	attempt := openid.Attempt{RedirectURL: browser.RedirectURL, Nonce: newSecret(), Verifier: openid.NewVerifier()}
	address, err := s.signOn.provider.SignInURL(ctx, attempt, state)
	if err != nil {
		return "", s.signOn.failed(ctx, err, "the sign-in provider cannot be reached")
	}
	return address, s.store.CreateSignOnAttempt(ctx, store.CreateSignOnAttemptParams{
		SecretHash: attemptHash(browser, state), Nonce: attempt.Nonce, Verifier: attempt.Verifier,
		NextPath: next, UserID: linking, ExpiresAt: time.Now().Add(SignOnLifetime),
	})
}

func attemptHash(browser Browser, state string) []byte {
	return hashSecret(browser.Secret + "\n" + state)
}

// FinishSignOn takes the provider's answer, once. Actor is whoever the browser is signed in as already.
func (s *Service) FinishSignOn(ctx context.Context, actor access.Actor, browser Browser, answer ProviderAnswer) (SignOnResult, error) {
	if s.signOn == nil {
		return SignOnResult{}, errNoSignOn
	}
	attempt, err := s.store.TakeSignOnAttempt(ctx, attemptHash(browser, answer.State))
	if store.IsNotFound(err) || attempt.UserID != nil && *attempt.UserID != actor.ID {
		return SignOnResult{}, errAttempt
	}
	if err != nil {
		return SignOnResult{}, err
	}
	result := SignOnResult{Next: attempt.NextPath, Linked: attempt.UserID != nil}
	if answer.Error != "" {
		return result, fault.New(fault.Forbidden, "the sign-in was cancelled, or the provider refused it: %s",
			openid.Refusal(answer.Error, answer.ErrorDescription))
	}
	who, err := s.signOn.provider.Identify(ctx,
		openid.Attempt{RedirectURL: browser.RedirectURL, Nonce: attempt.Nonce, Verifier: attempt.Verifier}, answer.Code)
	if err != nil {
		return result, s.signOn.failed(ctx, err, "the sign-in provider did not confirm who you are")
	}
	if result.Linked {
		return result, s.link(ctx, actor, who)
	}
	result.Session, err = s.signInAs(ctx, who)
	return result, err
}

// failed names the provider's reason, and keeps the whole cause for the operator.
func (o *signOn) failed(ctx context.Context, cause error, what string) error {
	o.logger.WarnContext(ctx, "single sign-on failed", "error", cause)
	if failure, ok := errors.AsType[*openid.Error](cause); ok {
		what += ": " + failure.Reason
	}
	return fault.New(fault.Unavailable, "%s. Try again, or use your password if you have one. If it goes on, show this to an administrator", what)
}

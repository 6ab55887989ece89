package accounts

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"gavel/web/internal/app/fault"
)

// Limits on a password, in characters.
const (
	MinPasswordLength = 8
	maxPasswordLength = 256
)

type argonCost struct {
	memoryKiB, passes uint32
	lanes             uint8
}

const (
	argonPrefix    = "$argon2id$v=19$"
	argonCostShape = "m=%d,t=%d,p=%d"
	argonKeyBytes  = 32
	argonSaltBytes = 16
)

// OWASP's minimum. Each hash records its own cost, so this can rise later.
var currentCost = argonCost{memoryKiB: 19 * 1024, passes: 2, lanes: 1}

// A class signs in at once: this bounds the memory, and leaves cores for pages.
var hashSlots = make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2))

// An idle server collects no garbage, so it would keep the hashes' memory for minutes after the last.
const releaseDelay = time.Second

var memoryRelease = sync.OnceValue(func() *time.Timer { return time.AfterFunc(releaseDelay, debug.FreeOSMemory) })

func deriveKey(ctx context.Context, password string, salt []byte, cost argonCost) ([]byte, error) {
	select {
	case hashSlots <- struct{}{}:
		defer func() { <-hashSlots }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	defer memoryRelease().Reset(releaseDelay)
	// Keyboards differ in how they compose accents.
	typed := norm.NFKC.Bytes([]byte(password))
	return argon2.IDKey(typed, salt, cost.passes, cost.memoryKiB, cost.lanes, argonKeyBytes), nil
}

// hashPassword checks a new password and returns its hash in the PHC string format.
func hashPassword(ctx context.Context, password string) (string, error) {
	if length := utf8.RuneCountInString(password); length < MinPasswordLength || length > maxPasswordLength {
		return "", fault.Field("password", "password must have %d to %d characters", MinPasswordLength, maxPasswordLength)
	}
	salt := make([]byte, argonSaltBytes)
	_, _ = rand.Read(salt) // never fails
	key, err := deriveKey(ctx, password, salt, currentCost)
	if err != nil {
		return "", err
	}
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(argonPrefix+argonCostShape+"$%s$%s",
		currentCost.memoryKiB, currentCost.passes, currentCost.lanes, encode(salt), encode(key)), nil
}

// resetHash stands for a password that was reset. It matches none, and unlike the empty hash it says that the account
// has had a holder, so single sign-on does not hand it to a namesake.
const resetHash = "reset"

func isUsable(hash string) bool { return hash != "" && hash != resetHash }

// passwordMatches takes as long for an empty hash as for a real one, so that
// timing does not tell which usernames exist.
func passwordMatches(ctx context.Context, hash, password string) (bool, error) {
	if !isUsable(hash) {
		_, err := deriveKey(ctx, password, make([]byte, argonSaltBytes), currentCost)
		return false, err
	}
	costText, rest, _ := strings.Cut(strings.TrimPrefix(hash, argonPrefix), "$")
	saltText, keyText, _ := strings.Cut(rest, "$")
	var cost argonCost
	if _, err := fmt.Sscanf(costText, argonCostShape, &cost.memoryKiB, &cost.passes, &cost.lanes); err != nil {
		return false, fmt.Errorf("read a stored password's cost: %w", err)
	}
	salt, err := base64.RawStdEncoding.DecodeString(saltText)
	if err != nil {
		return false, fmt.Errorf("read a stored password's salt: %w", err)
	}
	key, err := deriveKey(ctx, password, salt, cost)
	if err != nil {
		return false, err
	}
	return subtle.ConstantTimeCompare([]byte(base64.RawStdEncoding.EncodeToString(key)), []byte(keyText)) == 1, nil
}

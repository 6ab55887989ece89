package webhooks

import (
	"crypto/ecdh"
	"crypto/hpke"
	"errors"

	"github.com/google/uuid"
)

var kem = hpke.DHKEM(ecdh.X25519())

// Keys open the secrets that were sealed for one server. Sealing takes only a public half (HPKE, RFC 9180), so
// servers can hand each other secrets through the database without sharing a key.
type Keys []hpke.PrivateKey

// DeriveKeys makes a key of each random text.
func DeriveKeys(texts []string) (keys Keys, err error) {
	keys = make(Keys, len(texts))
	for i := 0; i < len(texts) && err == nil; i++ {
		keys[i], err = kem.DeriveKeyPair([]byte(texts[i]))
	}
	return keys, err
}

// Public returns the halves that the database may hold.
func (keys Keys) Public() [][]byte {
	public := make([][]byte, len(keys))
	for i, key := range keys {
		public[i] = key.PublicKey().Bytes()
	}
	return public
}

func seal(publicKey []byte, hook uuid.UUID, secret string) ([]byte, error) {
	recipient, err := kem.NewPublicKey(publicKey)
	if err != nil {
		return nil, err
	}
	return hpke.Seal(recipient, hpke.HKDFSHA256(), hpke.AES256GCM(), hook[:], []byte(secret))
}

func (keys Keys) open(hook uuid.UUID, sealed []byte) (string, error) {
	for _, key := range keys {
		if secret, err := hpke.Open(key, hpke.HKDFSHA256(), hpke.AES256GCM(), hook[:], sealed); err == nil {
			return string(secret), nil
		}
	}
	return "", errors.New("the webhook's stored secret is damaged: give it a new one")
}

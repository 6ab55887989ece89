package main

import (
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gavel/store/storetest"
)

func TestABackupHoldsNoSecretAndTheKeyBringsWebhooksBack(t *testing.T) {
	t.Parallel()
	const release, locked = "testdata/releases/b11ac50", "Webhooks whose secret no key here opens: 2"
	var was recordedSite
	must(t, json.Unmarshal(contentOf(t, release+"/site.json"), &was))
	o := newOperator(t).with("GAVEL_ADMIN_TOKEN="+adminToken, "DATABASE_URL="+storetest.EmptyURL(t))
	restoreBackup(o, release)
	site := o.serve("--workers=0")
	var made struct{ Secret string }
	must(t, json.Unmarshal([]byte(site.request(201, "POST", "/api/v1/webhooks", `{"url": "https://hooks.invalid/"}`)), &made))
	keyFile := filepath.Join(o.dataDir(), "secret.key")
	wantText(t, o.run(0, "backup", "site.gavel"), keyFile)
	if info, err := os.Stat(keyFile); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the key is %v: %v", info, err)
	}

	key, backup := strings.TrimSpace(string(contentOf(t, keyFile))), contentOf(t, filepath.Join(o.home, "site.gavel"))
	rows := unzipped(t, backup)
	wantText(t, rows, "hooks.invalid")
	for _, secret := range []string{was.Webhook.Secret, made.Secret, key, adminToken, was.Tokens["ada"], "the password of ada"} {
		secret = strings.TrimPrefix(secret, "whsec_")
		raw, err := base64.StdEncoding.DecodeString(secret)
		if strings.Contains(rows, secret) || strings.Contains(rows, hex.EncodeToString([]byte(secret))) || err == nil && strings.Contains(rows, hex.EncodeToString(raw)) {
			t.Errorf("the backup holds %s", secret)
		}
	}

	elsewhere := newOperator(t).with("GAVEL_ADMIN_TOKEN="+adminToken, "DATABASE_URL="+storetest.EmptyURL(t))
	wantText(t, elsewhere.typing(string(backup)).run(0, "restore", "-"), locked, "secret.key", "GAVEL_SECRET_KEY", "Restored")
	site = elsewhere.serve("--workers=0")
	wantText(t, site.banner, locked)
	wantText(t, site.request(200, "GET", "/api/v1/webhooks/"+was.Webhook.ID, ""), `"locked":true`)
	wantText(t, site.request(200, "GET", "/api/v1/courses/cs101/gradebook/ada", ""), `"total":38`)

	site = elsewhere.with("GAVEL_SECRET_KEY=" + key).serve("--workers=0")
	wantText(t, site.request(200, "GET", "/api/v1/webhooks/"+was.Webhook.ID, ""), `"locked":false`)
	wantText(t, elsewhere.with("GAVEL_SECRET_KEY=short").run(1, "serve", "--listen=127.0.0.1:0"), "needs at least 32")
}

func TestAServerThatCanKeepNoKeySaysSoAndServes(t *testing.T) {
	t.Parallel()
	o := newOperator(t).with("GAVEL_ADMIN_TOKEN="+adminToken, "DATABASE_URL="+storetest.URL(t))
	must(t, os.WriteFile(filepath.Join(o.home, "file"), nil, 0o600))
	site := o.serve("--workers=0", "--data-dir=file/data")
	wantText(t, site.banner, "GAVEL_SECRET_KEY")
	wantText(t, site.request(503, "POST", "/api/v1/webhooks", `{"url": "https://hooks.invalid/"}`), "GAVEL_SECRET_KEY")
}

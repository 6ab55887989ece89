//go:build linux

package main

import (
	"context"
	"io"
	"net"
	"sync"
	"sync/atomic"
)

// proxy passes connections on from a loopback port or a socket, and can lose them.
type proxy struct {
	listener net.Listener
	deaf     atomic.Bool // requests arrive, but their answers are lost

	mu      sync.Mutex
	session context.Context // ends its connections
	cut     context.CancelFunc
}

// endpoint is a network and an address in it.
type endpoint struct{ network, address string }

func startProxy(ctx context.Context, from, to endpoint) (*proxy, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, from.network, from.address)
	if err != nil {
		return nil, err
	}
	p := &proxy{listener: listener, cut: func() {}}
	p.drop()
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go p.carry(client, to)
		}
	}()
	return p, nil
}

func (p *proxy) address() string { return p.listener.Addr().String() }

func (p *proxy) carry(client net.Conn, to endpoint) {
	p.mu.Lock()
	ctx, end := context.WithCancel(p.session)
	p.mu.Unlock()
	defer end()
	context.AfterFunc(ctx, func() { _ = client.Close() })
	server, err := new(net.Dialer).DialContext(ctx, to.network, to.address)
	if err != nil {
		return
	}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	go func() {
		defer end()
		_, _ = io.Copy(server, client) // However it ends, both sides are closed.
	}()
	_, _ = io.Copy(answers{ctx.Done(), p, client}, server)
}

// answers lets nothing more through to a client once one answer is lost.
type answers struct {
	ended  <-chan struct{}
	proxy  *proxy
	client net.Conn
}

func (a answers) Write(data []byte) (int, error) {
	if a.proxy.deaf.Load() {
		<-a.ended
		return 0, net.ErrClosed
	}
	return a.client.Write(data)
}

// drop ends every connection. New ones work.
func (p *proxy) drop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.deaf.Store(false)
	p.cut()
	p.session, p.cut = context.WithCancel(context.Background())
}

func (p *proxy) close() error {
	defer p.drop()
	return p.listener.Close()
}

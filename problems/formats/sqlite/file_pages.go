package sqlite

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

var errDamaged = errors.New("the database file is damaged or cut short: make a fresh copy with VACUUM INTO 'copy.db'")

// file reads the b-trees of a database file. A read beyond its bounds gives zeros, and marks the file as damaged.
type file struct {
	data             []byte
	pageSize, usable int
	encoding         uint64
	seen             map[int]bool // no page belongs to two trees, so this also bounds the work
	damaged          bool
}

const (
	headerBytes    = 100
	leastPageBytes = 480
	deepestTree    = 20

	interiorIndex, interiorTable, leafIndex, leafTable = 2, 5, 10, 13
	littleEndian, bigEndian                            = 2, 3
)

func openFile(data []byte) *file {
	f := &file{data: data, seen: map[int]bool{}}
	if f.pageSize = int(f.number(data, 16, 2)); f.pageSize == 1 {
		f.pageSize = 1 << 16
	}
	f.usable, f.encoding = f.pageSize-int(f.number(data, 20, 1)), f.number(data, 56, 4)
	f.damaged = f.damaged || f.usable < leastPageBytes
	return f
}

func (f *file) cut(data []byte, at, size int) []byte {
	if at < 0 || size < 0 || at > len(data) || size > len(data)-at {
		f.damaged = true
		return nil
	}
	return data[at : at+size]
}

func (f *file) number(data []byte, at, size int) (n uint64) {
	for _, b := range f.cut(data, at, size) {
		n = n<<8 | uint64(b)
	}
	return n
}

// varint returns a number of one to nine bytes, and the position after it.
func (f *file) varint(data []byte, at int) (n uint64, next int) {
	for i := range 8 {
		b := f.number(data, at+i, 1)
		if n = n<<7 | b&0x7f; b < 0x80 {
			return n, at + i + 1
		}
	}
	return n<<8 | f.number(data, at+8, 1), at + 9
}

func (f *file) page(number int) []byte {
	f.damaged = f.damaged || f.seen[number]
	f.seen[number] = true
	return f.cut(f.data, (number-1)*f.pageSize, f.usable)
}

// walk visits the records below a page in their order. Those of a table without row IDs stand in an index's tree.
func (f *file) walk(number, depth int, visit func(rowID int64, cells []string)) {
	page, start := f.page(number), 0
	if number == 1 {
		start = headerBytes
	}
	kind, pointers, room := f.number(page, start, 1), start+8, f.usable
	isInterior := kind == interiorIndex || kind == interiorTable
	if isInterior {
		pointers += 4
	}
	f.damaged = f.damaged || depth > deepestTree || !isInterior && kind != leafIndex && kind != leafTable
	for i := 0; i < int(f.number(page, start+3, 2)) && !f.damaged; i++ {
		at := int(f.number(page, pointers+2*i, 2))
		if isInterior {
			f.walk(int(f.number(page, at, 4)), depth+1, visit)
			at += 4
		}
		if kind == interiorTable {
			continue
		}
		var rowID uint64
		size, at := f.varint(page, at)
		if kind == leafTable {
			rowID, at = f.varint(page, at)
		}
		payload, local := f.payload(page, at, int(min(size, math.MaxInt32)), kind == leafTable)
		// Cells that overlap could make a small file give any amount of text.
		room -= local + 1
		f.damaged = f.damaged || room < 0
		if cells := f.record(payload); !f.damaged {
			visit(int64(rowID), cells)
		}
	}
	if isInterior && !f.damaged {
		f.walk(int(f.number(page, start+8, 4)), depth+1, visit)
	}
}

// payload joins a cell's local part with its overflow pages.
func (f *file) payload(page []byte, at, size int, inTable bool) (payload []byte, local int) {
	most, least := (f.usable-12)*64/255-23, (f.usable-12)*32/255-23
	if inTable {
		most = f.usable - 35
	}
	if size <= most {
		return f.cut(page, at, size), size
	}
	if local = least + (size-least)%(f.usable-4); local > most {
		local = least
	}
	payload = append(payload, f.cut(page, at, local)...)
	for next := f.number(page, at+local, 4); len(payload) < size && !f.damaged; {
		overflow := f.page(int(next))
		next, payload = f.number(overflow, 0, 4), append(payload, f.cut(overflow, 4, min(size-len(payload), f.usable-4))...)
	}
	return payload, local
}

// record gives a row's values as literals.
func (f *file) record(payload []byte) (cells []string) {
	const mostColumns = 32767
	size, at := f.varint(payload, 0)
	end := int(min(size, math.MaxInt32))
	for body := end; at < end && !f.damaged; {
		var kind uint64
		kind, at = f.varint(payload, at)
		width := int(min(kind, math.MaxInt32)-12) / 2
		if kind < 12 {
			width = []int{0, 1, 2, 3, 4, 6, 8, 8, 0, 0, -1, -1}[kind]
		}
		cells, body = append(cells, f.literal(kind, f.cut(payload, body, width))), body+width
		f.damaged = f.damaged || len(cells) > mostColumns
	}
	return cells
}

func (f *file) literal(kind uint64, value []byte) string {
	switch {
	case kind == 0 || f.damaged:
		return Null
	case kind < 7:
		spare := 64 - 8*len(value)
		return strconv.FormatInt(int64(f.number(value, 0, len(value))<<spare)>>spare, 10) // extends the sign
	case kind == 7:
		return floatLiteral(math.Float64frombits(f.number(value, 0, len(value))))
	case kind < 12:
		return strconv.FormatUint(kind-8, 10)
	case kind%2 == 0:
		return fmt.Sprintf("X'%X'", value)
	}
	text := f.decode(value)
	// Reading the statements back would change these bytes.
	if !utf8.ValidString(text) || strings.ContainsAny(text, "\x00\r") {
		return fmt.Sprintf("CAST(X'%X' AS TEXT)", text)
	}
	return textCell(text)
}

func floatLiteral(value float64) string {
	text := strings.NewReplacer("+Inf", "9e999", "Inf", "9e999", "NaN", Null).Replace(strconv.FormatFloat(value, 'g', -1, 64))
	if strings.ContainsAny(text, ".eN") {
		return text
	}
	return text + ".0"
}

func (f *file) decode(text []byte) string {
	order, isWide := map[uint64]binary.ByteOrder{littleEndian: binary.LittleEndian, bigEndian: binary.BigEndian}[f.encoding]
	if !isWide {
		return string(text)
	}
	units := make([]uint16, len(text)/2)
	for i := range units {
		units[i] = order.Uint16(text[2*i:])
	}
	return string(utf16.Decode(units))
}

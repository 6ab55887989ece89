package function

import (
	"unicode/utf8"

	"gavel/problems/signatures"
)

// Only what can be taken in at a glance is drawn.
const (
	maxFigureItems = 40
	maxGridSide    = 8
	maxLabel       = 4
	nodeSpacing    = 30
	levelSpacing   = 42
)

// figure is a value whose shape its text hides: a tree or a grid.
type figure struct {
	name string
	tree []*drawnNode
	grid [][]string
}

type drawnNode struct {
	label    string
	x, y     int
	parent   *drawnNode
	children [2]*drawnNode
}

func figures(signature signatures.Signature, input signatures.Input, answer signatures.Value) (drawn []figure) {
	add := func(param signatures.Param, value signatures.Value) {
		items, _ := value.([]signatures.Value)
		found := figure{name: param.Name}
		switch {
		case len(items) < 2 || len(items) > maxFigureItems:
		case param.Type == signatures.Type{Kind: signatures.TreeNode}:
			found.tree = layOutTree(items)
		case param.Type.Depth == 2 && param.Rectangular:
			found.grid = gridCells(items)
		}
		if found.tree != nil || found.grid != nil {
			drawn = append(drawn, found)
		}
	}
	for i, param := range signature.Params {
		add(param, input[i])
	}
	add(signatures.Param{Name: "answer", Type: signature.Returns}, answer)
	return drawn
}

func label(value signatures.Value) (text string, fits bool) {
	text = signatures.Format(value)
	return text, utf8.RuneCountInString(text) <= maxLabel
}

func gridCells(rows []signatures.Value) (grid [][]string) {
	for _, row := range rows {
		items, _ := row.([]signatures.Value)
		if len(items) == 0 || max(len(rows), len(items)) > maxGridSide {
			return nil
		}
		cells := make([]string, len(items))
		for i, item := range items {
			cells[i], _ = label(item)
		}
		grid = append(grid, cells)
	}
	return grid
}

// layOutTree gives each node a column of its own, from left to right, so that no two edges cross.
func layOutTree(levelOrder []signatures.Value) (nodes []*drawnNode) {
	for i, value := range levelOrder {
		if value == nil {
			continue
		}
		text, fits := label(value)
		if !fits || i > 2*len(nodes) {
			return nil
		}
		node := &drawnNode{label: text, y: nodeSpacing / 2}
		if i > 0 {
			node.parent = nodes[(i-1)/2]
			node.parent.children[(i-1)%2], node.y = node, node.parent.y+levelSpacing
		}
		nodes = append(nodes, node)
	}
	if len(nodes) > 0 {
		nodes[0].place(nodeSpacing / 2)
	}
	return nodes
}

// place puts a subtree's first node at x, and returns the next free column.
func (n *drawnNode) place(x int) int {
	if n == nil {
		return x
	}
	n.x = n.children[0].place(x)
	return n.children[1].place(n.x + nodeSpacing)
}

func (f figure) width() int  { return len(f.tree) * nodeSpacing }
func (f figure) height() int { return f.tree[len(f.tree)-1].y + nodeSpacing/2 }

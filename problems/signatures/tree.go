package signatures

type treeNode struct {
	value       Value
	left, right *treeNode
}

// parseTree links up a level-order list. Nodes below a gap are dropped.
func parseTree(items []Value) *treeNode {
	var root *treeNode
	places := []**treeNode{&root}
	for i := 0; i < len(items) && i < len(places); i++ {
		if items[i] != nil {
			node := &treeNode{value: items[i]}
			*places[i], places = node, append(places, &node.left, &node.right)
		}
	}
	return root
}

func (n *treeNode) levelOrder() []Value {
	items, end := []Value{}, 0
	for queue := []*treeNode{n}; len(queue) > 0; queue = queue[1:] {
		if node := queue[0]; node == nil {
			items = append(items, nil)
		} else {
			items, queue = append(items, node.value), append(queue, node.left, node.right)
			end = len(items)
		}
	}
	return items[:end]
}

func (n *treeNode) inOrder() (nodes []*treeNode) {
	var above []*treeNode
	for n != nil || len(above) > 0 {
		for ; n != nil; n = n.left {
			above = append(above, n)
		}
		n, above = above[len(above)-1], above[:len(above)-1]
		nodes, n = append(nodes, n), n.right
	}
	return nodes
}

// withoutNode removes the node that is so many places from the left, and keeps the others' order.
func withoutNode(items []Value, position int) []Value {
	top := &treeNode{left: parseTree(items)}
	nodes := top.inOrder()
	gone := nodes[position]
	heir := gone.right
	if gone.left != nil {
		heir, nodes[position-1].right = gone.left, gone.right
	}
	for _, node := range nodes {
		if node.left == gone {
			node.left = heir
		} else if node.right == gone {
			node.right = heir
		}
	}
	return top.left.levelOrder()
}

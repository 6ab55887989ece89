impl Solution {
    pub fn echo_tree(value: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        let node = Rc::new(RefCell::new(TreeNode::new(1)));
        node.borrow_mut().left = Some(node.clone());
        node.borrow_mut().right = Some(node.clone());
        Some(node)
    }
}
// problem: echo-tree
// verdict: runtime_error
// shows: cycle

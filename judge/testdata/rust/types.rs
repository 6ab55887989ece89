use std::cell::RefCell;
use std::rc::Rc;

pub struct TreeNode {
    val: i32,
    left: Option<Rc<RefCell<TreeNode>>>,
    right: Option<Rc<RefCell<TreeNode>>>,
}

impl PartialOrd for ListNode {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        self.val.partial_cmp(&other.val)
    }
}

type Tree = Option<Rc<RefCell<TreeNode>>>;
type List = Option<Box<ListNode>>;

impl Solution {
    pub fn echo_grid(value: Vec<Vec<i32>>) -> Vec<Vec<i32>> { value }
    pub fn echo_longs(value: Vec<i64>) -> Vec<i64> { value }
    pub fn echo_floats(value: Vec<f64>) -> Vec<f64> { value }
    pub fn echo_words(value: Vec<Vec<String>>) -> Vec<Vec<String>> { value }
    pub fn echo_lists(value: Vec<List>) -> Vec<List> { value }
    pub fn echo_tree(value: Tree) -> Tree { value }

    pub fn weigh(count: i32, big: i64, ratio: f64, flag: bool, text: String, head: List, root: Tree, flags: Vec<bool>) -> i64 {
        let right = root.unwrap().borrow().right.clone().unwrap();
        let small = count + flag as i32 + head.unwrap().next.unwrap().val + right.borrow().val;
        big + ratio as i64 + small as i64 + (text.len() + flags.iter().filter(|&&set| set).count()) as i64
    }
}
// problem: echo-grid
// problem: echo-longs
// problem: echo-floats
// problem: echo-words
// problem: echo-lists
// problem: echo-tree
// problem: weigh

//! Edges that connect their nodes, and numbers that stand for one of `n` things.

use super::Completer;
use crate::statement::examples::Kind;
use crate::statement::rule::{Expression, Path, Property, Quantity, Rule, Step};

/// The words by which a page shows a tree, and a graph whose nodes all reach each other.
const TREE: &str = "트리 연결 경로";
const CONNECTED: &str = "연결되어 연결그래프 경로가 경로는 도달할 이동할수 이동이 통행 갈수있";

impl Completer<'_> {
    /// Edges that are one fewer than the nodes, and connect them, are a tree. Other edges that
    /// connect them are kept so if an unread line may ask for it.
    pub(super) fn find_graph(&mut self) {
        let tree = self.tree();
        let is_tree = tree.is_some();
        let is_asked = self.constraints.mentions_unread(CONNECTED);
        let graph = tree.or_else(|| self.examples.graphs().into_iter().find(|_| is_asked));
        let Some(Rule::Has(edges, connected)) = graph else { return };
        let Property::Connected { nodes, first } = connected.clone() else { return };
        if is_tree && !self.constraints.mentions(TREE) {
            self.doubt_whether(format!("{} is a tree", self.examples.name(&edges.value())));
        }
        if !self.constraints.has(&edges, &connected) {
            self.accept_property(&edges, connected);
        }
        let nodes = Expression::from(nodes);
        let fewest = nodes.clone().plus(-1);
        self.accept(vec![Rule::AtMost(fewest.clone(), self.count(&edges))]);
        self.limit_count(&edges, if is_tree { fewest } else { nodes.clone().pairs() });
        for end in edges.ends() {
            self.accept(Rule::within(first, &end, nodes.clone().plus(first - 1)));
        }
    }

    /// The rule that connects a tree: one that the page states, or whose number of edges it fixes.
    fn tree(&self) -> Option<Rule> {
        let is_graph = |rule: &&Rule| matches!(rule, Rule::Has(_, Property::Connected { .. }));
        let is_fixed = |rule: &Rule| {
            let Rule::Has(edges, Property::Connected { nodes, .. }) = rule else { return false };
            self.constraints.tie(&edges.length()) == Some(&Expression::from(nodes).plus(-1))
        };
        let stated = self.constraints.rules().find(is_graph).cloned();
        stated.or_else(|| self.examples.trees().into_iter().find(is_fixed))
    }

    /// A number without a limit is most likely that of one of `n` things, if the examples have no
    /// larger one.
    pub(super) fn find_numbering(&mut self, path: &Path) {
        let number = path.value();
        let Some(things) = self.things(path) else { return };
        if self.constraints.is_bounded(&number) || self.limits_a_length(&number) {
            return;
        }
        let first = self.first_number(path);
        let lasts = [(first - 1).max(-1), 0].map(|offset| Expression::from(&things).plus(offset));
        if lasts.into_iter().any(|last| self.accept(Rule::within(first, &number, last))) {
            let [number, things] = [number, things].map(|quantity| self.examples.name(&quantity));
            self.constraints.doubt(format!(
                "the limit of {number}, which is taken to number the {things} things"
            ));
        }
    }

    /// The earlier number that counts them: `n` or `v`, or for an edge's end one that does not
    /// count the edges.
    fn things(&self, path: &Path) -> Option<Quantity> {
        let mut earlier: Vec<_> = self.examples.arguments().take(path.argument).collect();
        earlier.retain(|other| self.examples.kind(other) == Kind::Integer);
        let is_end = matches!(path.steps[..], [Step::Item, Step::Column(0 | 1)])
            && self.constraints.mentions(TREE);
        let edges = self.count(&Path::of(path.argument));
        let named = earlier.iter().find(|other| self.is_called(other, ["n", "v"]));
        let nodes = earlier.iter().rfind(|other| is_end && edges != other.value().into());
        named.or(nodes).map(Path::value)
    }

    fn limits_a_length(&self, number: &Quantity) -> bool {
        self.constraints.rules().any(|rule| match rule {
            Rule::AtMost(Expression::Of(Quantity::Length(_)), high) => {
                high.quantities().contains(&number)
            }
            _ => false,
        })
    }

    /// 1, unless the examples have a lower one there or at an edge's other end.
    fn first_number(&self, path: &Path) -> i128 {
        let alike = match path.parent() {
            Some(row) if path.is_end() => vec![row.column(0), row.column(1)],
            _ => vec![path.clone()],
        };
        alike.iter().flat_map(|path| self.examples.numbers(&path.value())).fold(1, i128::min)
    }
}

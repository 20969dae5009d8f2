import numpy as np
from scipy import sparse

from sequela.modeling.additive.design import Design


def test_products_of_many_rows_keep_their_digits():
    """Flags that add up to 1, as the sexes do, leave the solver no room for rounding errors."""
    rows, flags = 200_000, 100
    cells = (np.arange(rows), np.arange(rows) % 2)
    nearness = sparse.csr_matrix((np.ones(rows, np.float32), cells), shape=(rows, flags))
    design = Design(nearness, sparse.eye(flags, format="csr"), {})

    products = design.products(np.full(rows, 0.13))

    np.testing.assert_allclose(products.diagonal()[:2], 0.13 * rows / 2, rtol=1e-6)

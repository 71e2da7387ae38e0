function enterPin() {
  for (const digit of '258046') cy.contains('button', new RegExp(`^${digit}$`)).click();
}

describe('smoke', () => {
  beforeEach(() => {
    cy.visit('/sandbox/login/demo-verified');
    cy.location('pathname').should('equal', '/login');
    enterPin();
    cy.location('pathname').should('equal', '/home');
  });

  it('logs in', () => {
    cy.contains('h1', 'มะลิ');
  });

  it('transfers', () => {
    cy.visit('/transfer?to=9764000000000023');
    cy.get('input[name=amount]').type('19.99');
    cy.contains('button', 'ถัดไป').click();
    cy.contains('button', 'ยืนยันการโอน').click();
    enterPin();
    cy.contains('h2', 'โอนเงินสำเร็จ');
    cy.contains('฿19.99');
  });

  it('opens every route', () => {
    for (const route of Cypress.expose('routes')) {
      cy.visit(route);
      cy.title().should('not.match', /^Krapao$|กำลังเริ่มต้น|ไม่พบหน้านี้|ไม่สำเร็จ/);
    }
  });
});

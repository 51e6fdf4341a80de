teams:
  - name: payments
    lead: Amara Diallo
    escalation: [amara, jonas, wei]
  - name: discovery
    lead: Felix Roth
    escalation: [felix, noor]
  - name: platform
    lead: Hana Novak
    escalation: [hana, jonas]

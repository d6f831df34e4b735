# This path only looks like /v1/members/external/{externalId}. One takes POST and the other PUT, so no request fits both.
openapi/openapi.json:
  no-ambiguous-paths:
    - '#/paths/~1v1~1members~1{id}~1key'

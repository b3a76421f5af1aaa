import{a as w,b as x}from"./chunk-MIX2SYB2.js";import"./chunk-5R2SQNTN.js";import{d as k}from"./chunk-5EA3WBZQ.js";import{C as g,E as y,a as n,b as u,d as a,e as m,i as c,m as e,n as v,q as h,r as d,s as f,u as $,v as b,y as _}from"./chunk-RHHQJPDW.js";var L=u("hey-robot-join-code{justify-self:center;width:min(15em,100%,27dvh)}li.box{padding:.2em .3em .2em .8em}li.box .round{font-size:.75em}");var i=class extends ${constructor(){super(...arguments);this.screenApproved=!1;this.popup=m}firstUpdated(){this.invite()}render(){let{guestList:t}=this.session,{invitation:s}=t;if(!s)return a`<div class="stack">
<p>${e("not_invited")}</p>${d(this.error)}
<button class="primary" @click=${()=>this.invite()}>${e("create_link")}</button>
</div>`;let r=x(t),p=["local_url","remote_url"].map(o=>({id:o,name:e(o)})),l=o=>{y(w,o),this.requestUpdate()};return a`<div class="stack">
<p>${e("scan")}</p>
<hey-robot-join-code .url=${r}></hey-robot-join-code>
${s.local_url&&s.remote_url?k(e("guests_are"),p,r===s.local_url?"local_url":"remote_url",l):m}
<input readonly aria-label=${e("link")} .value=${r} @focus=${o=>o.target.select()} />
<ul class="row" ?hidden=${!t.guests.length}>${t.guests.map(o=>this.guest(o))}</ul>
${t.removed?a`<button class="chip" @click=${()=>this.attempt(this.session.send("readmit_guests"))}>${e("readmit")}</button>`:m}
<form class="box stack" @submit=${f(({code:o=""},A)=>this.approve(o,A))}>
<small>${e("tv_steps",{url:r&&new URL("/hey_robot/tv",r).href})}</small>
<div class="row">
<input class="grow" name="code" aria-label=${e("tv_code")} placeholder=${e("tv_code")} required autocomplete="off" />
<button>${e("tv_approve")}</button>
</div>
${this.screenApproved?a`<p class="note" role="status">${e("tv_approved")}</p>`:m}
</form>
${d(this.error)}
<div class="row spread">
<small>${e("expires",{time:v(s.expires)})}</small>
<button class="chip" @click=${()=>this.confirm(e("revoke_confirm"),e("revoke"),()=>this.invite(!0))}>${e("revoke")}</button>
</div>
${this.popup}
</div>`}guest({id:t,name:s,team:r,online:p}){let l=()=>this.attempt(this.session.send("remove_guest",{guest:t})),o=this.game.mode==="coop"?1:r;return a`<li class="box row t${o}">
<i class="shape"></i><b>${s}</b>
<small>${this.session.teamName(o)}${p?"":` · ${e("away")}`}</small>
${_("close",e("remove_guest",{name:s}),()=>this.confirm(e("remove_confirm",{name:s}),e("remove"),l))}
</li>`}confirm(t,s,r){this.popup=g(t,s,r,()=>this.popup=m)}invite(t){this.attempt(this.session.send("invite",{revoke:t}))}async approve(t,s){await this.attempt(this.session.send("approve_screen",{code:t.trim()})),this.screenApproved=!this.error,this.screenApproved&&s.reset()}};i.styles=[b,L],n([c()],i.prototype,"screenApproved",2),n([c()],i.prototype,"popup",2),i=n([h("hey-robot-invite")],i);export{i as Invite};
